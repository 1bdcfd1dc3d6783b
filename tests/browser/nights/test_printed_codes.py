"""The QR codes, read from the page as it prints."""

import io

import zxingcpp
from django.urls import reverse
from PIL import Image

from league.nights.services.table_cards import prepare_table_cards
from tests import factories

A4_AT_96_DPI = {"width": 794, "height": 1123}


def printed_codes(page, path):
    page.emulate_media(media="print")
    page.goto(path)
    picture = Image.open(io.BytesIO(page.screenshot(full_page=True)))
    return sorted(code.text for code in zxingcpp.read_barcodes(picture))


def test_the_printed_codes_lead_to_the_door_and_to_each_table(new_page, phone, site):
    night = factories.NightFactory(season__league__is_public=False)
    league = night.season.league
    prepare_table_cards(night, 4, actor=None)
    printer = new_page(factories.organizer_of(league), desktop=True, viewport=A4_AT_96_DPI)
    where = [league.slug, night.pk]

    assert printed_codes(printer, reverse("night-door-code", args=where)) == [
        f"{site}/n/{night.token}/"
    ]
    headings = []
    for address in printed_codes(printer, reverse("night-codes", args=where)):
        phone.goto(address)
        headings.append(phone.locator("h1").inner_text())
    assert sorted(headings) == ["Table 1", "Table 2", "Table 3", "Table 4"]
