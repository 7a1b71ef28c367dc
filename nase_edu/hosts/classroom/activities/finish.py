"""The end of a lesson: how the class did."""

from nase_edu.figures.bars import bar_chart
from nase_edu.figures.pieces import join, note, tag, text
from nase_edu.figures.results.votes import share_bar
from nase_edu.hosts.classroom.activities.base import Activity, Context, Move, Role, Scene, titles
from nase_edu.hosts.classroom.blocks import with_dice
from nase_edu.support.language import tr


class Finish(Activity, frozen=True, kw_only=True, tag="finish"):
    @property
    def title(self) -> str:
        return tr("Results")

    def moves(self, context: Context) -> list[Move]:
        return [Move(tr("Download the results"), does="download")]

    def scene(self, context: Context, role: Role) -> Scene:
        votes, names, bars = context.votes, [], []
        for activity, title in zip(context.activities, titles(context.activities), strict=True):
            polls = [poll for poll in activity.closed_polls(context) if votes.total(poll)]
            last = {(poll.question, poll.dice): poll for poll in polls}.values()
            for dice in dict.fromkeys(poll.dice for poll in last):
                own = [poll for poll in last if poll.dice == dice]
                bars.append(share_bar(votes.right(*own), votes.total(*own)))
                name = text(with_dice(title, dice))
                names.append(join([name, activity.about and tag("small", text(activity.about))]))
        chart = bar_chart(names, {tr("Our votes for the best answer"): bars})
        links = {tr("Read the story", context="the post"): "/post/", tr("Practise"): "/practise"}
        reading = (tag("a", name, href=url, class_="nase-button") for name, url in links.items())
        return Scene(
            tr("What was not chosen is evidence too."),
            mood="delighted",
            main=join(
                [
                    None if role == "projector" else tag("p", *reading, class_="nase-row"),
                    tag("div", chart, class_="results")
                    if bars
                    else note(tr("There are no results yet.")),
                ]
            ),
            say=tr(
                "The class is saved on this computer. Under “Classes” are its files, and "
                "the button that starts the next class."
            ),
        )
