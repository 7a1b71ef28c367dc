"""The start of a lesson. Phones join, if there is a server for them."""

import segno

from nase_edu.figures.pieces import join, tag
from nase_edu.hosts.classroom import blocks
from nase_edu.hosts.classroom.activities.base import ONWARD, Activity, Context, Move, Role, Scene
from nase_edu.support.language import english, tr

WELCOME = english("I am Inspektor Nase. Can you sniff out my secret card?")
HOW = english(
    "The green button takes you through a 45-minute lesson. First, the big screen: if it mirrors "
    "this one, press “Present here”; if not, “Open projector” and drag that window over."
)
ADD = english(
    "“+ Add” has other questions, and your own. Pupils can vote by phone only if you install our "
    "program and run “nase class”."
)


def spaced(code: str) -> str:
    return f"{code[:3]} {code[3:]}"


class Lobby(Activity, frozen=True, kw_only=True, tag="lobby"):
    @property
    def title(self) -> str:
        return tr("Welcome")

    def moves(self, context: Context) -> list[Move]:
        if context.address or context.votes.present:
            return [ONWARD]
        if not blocks.SERVED.get():
            return [Move(tr("Start the lesson", context="of a class"), does="onward")]
        by_hand = Move(tr("Start without phones"), does="onward")
        return (
            [Move(tr("Let phones join"), does="door"), by_hand] if context.networked else [by_hand]
        )

    def scene(self, context: Context, role: Role) -> Scene:
        if role != "projector":
            return Scene(tr("You are in! Look at the big screen: we start soon."), mood="delighted")
        if not blocks.SERVED.get():
            by_hand = blocks.big(tr("We will vote by a show of hands."))
            return Scene(tr(WELCOME), mood="calm", main=by_hand, say=f"{tr(HOW)} {tr(ADD)}")
        code = tag("p", tr("Class code"), tag("b", spaced(context.code)), class_="join")
        if not context.address:
            return Scene(
                tr(WELCOME),
                mood="calm",
                main=join([blocks.big(tr("Phones cannot join yet.")), code]),
                say=f"{tr(HOW)} {tr('With no phones, you count hands.')}"
                if context.networked
                else tr(
                    "This computer is on no network, so phones cannot join. Connect it, or "
                    "count hands and type in the numbers."
                ),
            )
        address = tag("p", tr("Or go to"), tag("b", context.address.removeprefix("http://")))
        link = f"{context.address}/?code={context.code}"
        qr = segno.make_qr(link, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)
        return Scene(
            tr("Scan this to join me! You need no name and no account."),
            mood="calm",
            main=tag("img", src=qr, alt=tr("A QR code for {link}", link=link), class_="qr"),
            side=join([tag("div", address, class_="join"), code]),
            say=tr(
                "Phones must be on the same Wi-Fi as this computer. Start when most are in: late "
                "arrivals catch up by themselves. If no phone gets through, count hands instead."
            ),
        )
