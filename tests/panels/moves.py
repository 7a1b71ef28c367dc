"""What the page does to a widget. Each returns the problem that it would show."""

import base64
import secrets


def move(widget, kind, **more):
    widget.move = {"kind": kind, "id": secrets.token_hex(4)} | more
    return widget.answer["problem"]


def upload(widget, kind, name, content, **more):
    return move(widget, kind, name=name, content=base64.b64encode(content).decode(), **more)
