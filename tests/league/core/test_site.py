from league.core.site import absolute_url, is_loopback_only


def test_links_prefer_the_configured_address_then_the_wifi_then_the_request(rf, settings):
    request = rf.get("/")
    assert absolute_url(request, "/t/a/") == "http://testserver/t/a/"
    settings.WIFI_URL = "http://192.168.1.20:8000"
    assert absolute_url(request, "/t/a/") == "http://192.168.1.20:8000/t/a/"
    settings.SITE_URL = "https://cards.example.org"
    assert absolute_url(None, "/t/a/") == "https://cards.example.org/t/a/"


def test_a_site_behind_a_proxy_is_not_loopback_only(settings):
    settings.LOOPBACK_ONLY = True
    assert is_loopback_only()
    settings.SITE_URL = "https://cards.example.org"
    assert not is_loopback_only()
