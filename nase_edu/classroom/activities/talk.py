"""The parts of a lesson with no vote: joining, two short explanations, and the end."""

from typing import Literal

import segno
from markupsafe import Markup

from nase_edu.analysis.story import percent
from nase_edu.classroom import pictures
from nase_edu.classroom.activities.base import ONWARD, Activity, Context, Move, Role, Scene
from nase_edu.exercises.recipes import Draw
from nase_edu.exercises.scenes import DOUBLING, scene
from nase_edu.view.pictures import cases, raffle
from nase_edu.view.pieces import chip, join, note, tag


def spaced(code: str) -> str:
    return f"{code[:3]} {code[3:]}"


class Lobby(Activity, frozen=True, kw_only=True, tag="lobby"):
    @property
    def title(self) -> str:
        return "Join"

    def moves(self, context: Context) -> list[Move]:
        if context.address or context.votes.present:
            return [ONWARD]
        by_hand = Move("Start without phones", does="onward")
        return [Move("Let phones join", does="door"), by_hand] if context.networked else [by_hand]

    def scene(self, context: Context, role: Role) -> Scene:
        if role != "projector":
            return Scene("You are in!", main=tag("p", "Look at the big screen. We start soon."))
        code = tag("p", "Class code", tag("b", spaced(context.code)), class_="join")
        if not context.address:
            return Scene(
                "Inspektor Nase: find the secret card",
                main=join([tag("p", "Phones cannot join yet.", class_="big"), code]),
                say="The green button takes you through a 45-minute lesson. First, the big "
                "screen: if it mirrors this one, press “Present here”; if not, “Open projector” "
                "and drag that window over. With no phones, you count hands."
                if context.networked
                else "This computer is on no network, so phones cannot join. Connect it, or "
                "count hands and type in the numbers.",
            )
        address = tag("p", "Or go to", tag("b", context.address.removeprefix("http://")))
        link = f"{context.address}/?code={context.code}"
        qr = segno.make_qr(link, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)
        return Scene(
            "Scan to join. No name, no account.",
            main=tag("img", src=qr, alt=f"A QR code for {link}", class_="qr"),
            side=join([tag("div", address, class_="join"), code]),
            say="Phones must be on the same Wi-Fi as this computer. Start when most are in: late "
            "arrivals catch up by themselves. If no phone gets through, count hands instead.",
        )


class Slides(Activity, frozen=True, kw_only=True, tag="slides"):
    topic: Literal["tickets", "cases"]
    at: int = 0

    @property
    def title(self) -> str:
        return {"tickets": "Tickets", "cases": "100 cases"}[self.topic]

    def moves(self, context: Context) -> list[Move]:
        return [ONWARD] if self.at else [self.move("Show them", at=1)]

    def scene(self, context: Context, role: Role) -> Scene:
        turn = scene(Draw(), "shark, duck", "fish, star, balloon, house, ball")
        deck, clue, (first, second) = turn.position.deck, turn.clue, turn.cards

        def hat(card: str) -> Markup:
            tickets = {symbol: float(held) for symbol, held in turn.hats[card].items()}
            title = join(["If the target is ", chip(deck, card)])
            chance = f"Chance of {clue}: {turn.counted(card)} = {percent(float(turn.chance(card)))}"
            return tag("div", raffle(deck, tickets, title, clue), tag("p", tag("strong", chance)))

        if self.topic == "tickets":
            ask = f"The same roll, but the target is the {second}. Is {clue} as likely a clue?"
            return Scene(
                "A raffle picks the clue. Better fit, more tickets.",
                main=hat(first),
                side=hat(second) if self.at else tag("p", ask, class_="big"),
                say=f"The same clue has another chance for each target. So {clue} is evidence."
                if self.at
                else f"{DOUBLING} Take guesses before you show them.",
            )
        counted = turn.cases()
        totals = dict(zip(turn.cards, counted.groups, strict=True))
        matches = dict(zip(turn.cards, counted.matches, strict=True))
        chances = [
            f"With the {card}, {clue} is placed {percent(float(turn.chance(card)))} of the time."
            for card in turn.cards
        ]
        kept = sum(counted.matches)
        result = [
            f"{clue.title()} is placed in {matches[first]} + {matches[second]} = {kept} cases.",
            f"In {matches[first]} of those {kept}, the target is the {first}: "
            f"{percent(float(counted.answer))}.",
        ]
        ask = f"The clue is {clue}. Which cases are left?"
        lines = result if self.at else [*chances, ask]
        return Scene(
            "Keep only the cases that match" if self.at else f"Imagine {counted.total} cases",
            main=cases(deck, totals, matches if self.at else None),
            side=join(tag("p", line, class_="big") for line in lines),
            say="That is Bayes’ rule: keep the cases that match what you saw, and count."
            if self.at
            else "The two cards start equally likely. Take guesses before you show them.",
        )


class Finish(Activity, frozen=True, kw_only=True, tag="finish"):
    @property
    def title(self) -> str:
        return "Results"

    def moves(self, context: Context) -> list[Move]:
        return [Move("Download the results", does="download")]

    def scene(self, context: Context, role: Role) -> Scene:
        votes, rows = context.votes, []
        for activity in context.activities:
            polls = [poll for poll in activity.closed_polls(context) if votes.total(poll)]
            last = {(poll.question, poll.dice): poll for poll in polls}.values()
            for dice in dict.fromkeys(poll.dice for poll in last):
                own = [poll for poll in last if poll.dice == dice]
                bar = pictures.share_bar(votes.right(*own), votes.total(*own))
                rows.append([f"{activity.title}, dice {dice}" if dice else activity.title, bar])
        links = {"Read the story": "/post/", "Practise": "/post/practice.html"}
        reading = (tag("a", text, href=url, class_="nase-button") for text, url in links.items())
        return Scene(
            "What was not chosen is evidence too.",
            main=join(
                [
                    None if role == "projector" else tag("p", *reading, class_="nase-row"),
                    pictures.chart(["Our votes for the best answer"], rows) if rows else None,
                    None if rows else note("There are no results yet."),
                ]
            ),
            say="The class is saved on this computer. Under “Classes” are its files, and "
            "the button that starts the next class.",
        )
