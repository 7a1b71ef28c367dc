"""The `nase` command. Each module in `commands` adds one subcommand.

Commands import the rest of the package only when they run, so that `--help` is instant.
"""

import importlib
import io
import pkgutil
import sys
from typing import Any

import click

from nase_edu.cli import commands, options
from nase_edu.support.errors import BadInput


@click.group(
    invoke_without_command=True,
    subcommand_metavar="[COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@options.server(port=2718)
@options.course
@options.lang
@options.deck
@options.inspector
@options.team
@options.deals("fair")
@click.version_option(package_name="nase-edu")
@click.pass_context
def nase(context: click.Context, /, **flags: Any) -> None:
    """Learn inference by playing Inspektor Nase. With no command, open the game."""
    if context.invoked_subcommand:
        for flag in context.command.params:
            if (
                context.get_parameter_source(flag.name or "")
                is click.core.ParameterSource.COMMANDLINE
            ):
                raise BadInput(f"Put {flag.opts[0]} after “{context.invoked_subcommand}”.")
        return
    from nase_edu.hosts.app.server import run_app

    run_app(course=options.given_course(flags.pop("course"), flags.pop("lang")), **flags)


for _module in pkgutil.iter_modules(commands.__path__):
    nase.add_command(importlib.import_module(f"{commands.__name__}.{_module.name}").command)


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console need not know every letter
            stream.reconfigure(errors="replace")
    try:
        nase(arguments, prog_name="nase")
    except BadInput as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(2)
