"""English words that are also people's names, so that finding one in a text proves little."""

_CALENDAR = """
    january february march april may june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday
    spring summer autumn fall winter christmas easter noel day dawn eve night
"""
_CARDS = """
    ace king queen jack joker deuce club diamond heart spade card deal hand trick table round
    president neutral scum chief champion winner cup league open final season player guest host
"""
_PLACES = """
    abbey bar bridge brook castle church cliff dale field forest glen green grove hall heath hill
    house inn lake lane park river street wood north south east west
"""
_OTHERS = """
    a an do he i in is it me my no on or so to the
    amber angel art baker bear bell best bill bird bishop black brown bud buck butler can carol
    chance chase chip clay cook crystal daisy dean dot drew duke earl faith fox frank gene grace
    grant gray grey guy hazel holly honey hope hunter iris ivy jade joy kit lance lily little long
    love major man mark max miles mine pat pearl penny poppy price prince ray reed rich rob robin
    rock rose ruby sandy sky star stone sue sun sunny violet wade ward white will win wolf young
"""
COMMON_WORDS = frozenset((_CALENDAR + _CARDS + _PLACES + _OTHERS).split())
