"""The words of English, French, German, Dutch, Spanish and Japanese sheets, in that order.

They are compared by `word_key`, so they need no capitals, spaces or accents.
"""

from engine.roles import Role

# These head places in some clubs, and scores in others.
RESULTS = "result resultat ergebnis uitslag resultado 結果"
# What a header can say that its column holds.
HEADERS = {
    "season": "saison seizoen temporada シーズン",
    "date": "day played playedon dateplayed gamedate nightdate when timestamp jour datum tag"
    " spieltag dag speeldag fecha dia 日付 日時 開催日 対局日 年月日",
    "night": "evening session soiree abend spielabend avond speelavond noche jornada",
    "round": "rd rnd tour runde ronde ronda ラウンド 回戦",
    "table": "tbl tisch tafel mesa 卓 テーブル",
    "deal": "hand game partie manche donne spiel spel potje partij partida mano juego"
    " ゲーム 試合 回",
    "player": "name fullname who person participant member joueur joueuse nom prenom spieler"
    " spielerin teilnehmer speler naam deelnemer jugador jugadora nombre"
    " 名前 氏名 プレイヤー プレーヤー 選手 参加者",
    "place": "position pos rank ranking placing placed placement finish finished order"
    " rang classement platz platzierung plaats positie puesto posicion lugar 順位 着順",
    "role": "title titre rolle titel rol titulo cargo 役職 階級 身分",
    "score": "points pts punkte punktzahl punten puntos puntuacion 得点 点数 ポイント スコア "
    + RESULTS,
    "total": "sum totalpoints totalscore pointstotal seasontotal grandtotal somme summe gesamt"
    " gesamtpunkte totaal suma 合計 総合",
    "winner": "winning winningplayer wonby gagnant gagnante vainqueur sieger gewinner winnaar"
    " ganador ganadora 勝者 優勝",
    "loser": "perdant verlierer verliezer perdedor 敗者",
    "group": "pool groupe poule gruppe groep grupo 組",
    "bot": "",
    "counts": "",
}
# Columns that clubs keep beside their results.
EXTRAS = (
    "note notes comment comments remark remarks check checksum count noofplayers numberofplayers"
    " numplayers playercount size tablesize week month year time start end duration minutes venue"
    " location host dealer scorer id no nr number row index stake stakes kitty pot # average avg"
    " recordedby enteredby scoredby submittedby"
    " remarque commentaire lieu donneur semaine notiz bemerkung ort geber woche opmerking deler"
    " notas semana 備考 メモ 場所 人数"
)
# With a number, these head a column of one night's points.
WEEKS = "week wk semaine woche semana 週"
SUMS = "totals? sums? totaux somme summe gesamt totaal suma 合計 小計 計"
AVERAGES = "averages? avg moyenne durchschnitt schnitt gemiddelde promedio 平均"
YES = "yes y true 1 x ✓ ✔ w won win oui ja si はい ○"
NO = "no n false 0 l lost non nein nee いいえ ×"
# In a cell for a number, these mean that the player sat out.
ABSENT = "x × / . abs absent dnp abwesend afwezig ausente 欠 休"

TITLES = {
    Role.PRESIDENT: "pres prez presidente presidenta prasident koning konig roi rey 大富豪",
    Role.VICE_PRESIDENT: "vp vicepres vicepresidente vicepresidenta vize vizeprasident vizekonig"
    " onderkoning virrey 富豪",
    Role.NEUTRAL: "neutrals citizen citizens commoner middle neutre citoyen burger neutraal neutro"
    " pueblo ciudadano 平民",
    Role.VICE_ASSHOLE: "highscum vicebum vicetrouducul vicetrouduc vicetdc vizearschloch vizearsch"
    " viceklootzak vicesloeber vicefeut viceculo vicecomemierda 貧民",
    Role.ASSHOLE: "last lastplace loser bottom bum trouducul trouduc tdc dernier perdant arschloch"
    " arsch letzter verlierer klootzak sloeber feut laatste verliezer culo comemierda ultimo"
    " perdedor 大貧民 最下位",
}
INITIALS = {
    Role.PRESIDENT: "p k",
    Role.VICE_PRESIDENT: "vk",
    Role.NEUTRAL: "n c",
    Role.VICE_ASSHOLE: "va vs vt vc",
    Role.ASSHOLE: "a s t",
}
ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
    " fourteenth fifteenth sixteenth seventeenth eighteenth",
    "premier deuxieme troisieme quatrieme cinquieme sixieme septieme huitieme",
    "erster zweiter dritter vierter funfter sechster siebter achter",
    "eerste tweede derde vierde vijfde zesde zevende achtste",
    "primero segundo tercero cuarto quinto sexto septimo octavo",
)
ORDINAL_ENDINGS = "st nd rd th er ere re e eme ter ste de o a ro do to ° 位 着"

# Japanese months are numbers.
MONTHS = (
    "january janvier januar janner januari enero",
    "february fevrier februar februari febrero",
    "march mars marz maerz mrz maart mrt marzo",
    "april avril abril",
    "may mai mei mayo",
    "june juin juni junio",
    "july juillet juli julio",
    "august aout augustus agosto",
    "september septembre septiembre",
    "october octobre oktober octubre",
    "november novembre noviembre",
    "december decembre dezember diciembre",
)
WEEKDAYS = (
    "monday tuesday wednesday thursday friday saturday sunday"
    " lundi mardi mercredi jeudi vendredi samedi dimanche"
    " montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag"
    " maandag dinsdag woensdag donderdag vrijdag zaterdag zondag"
    " lunes martes miercoles jueves viernes sabado domingo"
)
DATE_FILLERS = "st nd rd th of the er le den de del"
