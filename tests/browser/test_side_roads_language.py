from playwright.sync_api import expect

from tests.browser.support import PHONE, settled
from tests.languages.made_up import left_out_of


def test_what_waits_behind_a_prediction_has_no_english(visit, made_up_app):
    page = visit(f"{made_up_app}/08_other_inspectors/#all", viewport=PHONE)
    asking = page.locator(".nase:has(.nase-predict > .nase-row)")
    expect(asking).to_have_count(4)
    for prediction in asking.all():
        prediction.locator(".nase-predict > .nase-row button").first.press("Enter")
        settled(prediction)
        expect(prediction.locator(".nase-output")).not_to_be_empty()
    assert left_out_of(page) == []
