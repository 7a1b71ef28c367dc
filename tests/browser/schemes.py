"""Light and dark, checked on one visit."""

from tests.browser.support import serious_faults


def faults_in_light_and_dark(page):
    faults = []
    for scheme in ["dark", "light"]:
        page.emulate_media(color_scheme=scheme)
        faults += [f"{scheme}: {fault}" for fault in serious_faults(page)]
    return faults
