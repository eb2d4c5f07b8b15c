"""An action is a function from a state to a state. A control names one, and `update` calls it."""

import json
from collections.abc import Callable, Generator, Mapping
from importlib import import_module
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeAlias, TypeVar

from clutch.budget import Pausing
from clutch.errors import ContradictionError, InputError, WrongGameError
from clutch.letters import capitals
from clutch.page.saving.codec import as_json, parsed
from clutch.page.state import KeyMode, OpenSheet, State, Toast
from clutch.page.upkeep import kept_up

Working: TypeAlias = Generator[float | None, None, State]
"""An action that takes a while. It pauses, or yields how far it has got, from 0 to 1."""

Control: TypeAlias = Mapping[str, str]
"""The attributes that say what a tap on an element does."""

Arguments = ParamSpec("Arguments")
Function = TypeVar("Function", bound=Callable[..., State | Working | Pausing[State]])

_PACKAGE = "clutch.page."


class Upload(NamedTuple):
    """What was pasted, dropped or picked. An action takes it as its `upload`."""

    content: bytes = b""
    name: str = ""
    is_text: bool = False
    """It came as text, so `content` is UTF-8."""
    size: tuple[int, int] | None = None
    """Set where the shell has decoded a picture, and `content` is its pixels."""
    reduced: bool = False

    @property
    def source(self) -> str | bytes:
        return self.content.decode(errors="replace") if self.is_text else self.content


NO_UPLOAD = Upload()


class Updated(NamedTuple):
    state: State
    step: str | None
    """Completes "Undid …", if the action was a step to undo."""


class _Traits(NamedTuple):
    step: str | None
    keeps_keys: bool


_ACTIONS: dict[Callable[..., Any], _Traits] = {}


def action(step: str | None = None, *, keeps_keys: bool = False) -> Callable[[Function], Function]:
    """`step` completes "Undid …", and may name arguments in braces, which are shown in capitals.

    Without one, the action only moves between views. `keeps_keys` is for what a key itself does.
    """

    def registered(function: Function) -> Function:
        _ACTIONS[function] = _Traits(step, keeps_keys=keeps_keys)
        return function

    return registered


def call_to(
    function: Callable[Concatenate[State, Arguments], object],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> dict[str, Any]:
    """The action as the shell sends it."""
    arguments = dict(zip(function.__code__.co_varnames[1:], args, strict=False)) | kwargs
    return {"name": name_of(function), "arguments": as_json(arguments)}


def on(
    function: Callable[Concatenate[State, Arguments], object],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Control:
    """Inside a form, the fields fill the arguments of the same names."""
    return {"data-action": compact(call_to(function, *args, **kwargs))}


def on_named(name: str, **arguments: object) -> Control:
    """For an action whose module is loaded only when it is needed."""
    return {"data-action": compact({"name": name, "arguments": as_json(arguments)})}


def command(name: str, argument: object = None) -> Control:
    """One of the shell's own, which work without Python and count as part of the tap."""
    return {"data-do": name} if argument is None else {"data-do": name, "data-with": compact(argument)}


def opening(name: str, **arguments: Any) -> Control:
    return on(open_sheet, name, arguments)


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def name_of(function: Callable[..., Any]) -> str:
    return f"{function.__module__.removeprefix(_PACKAGE)}.{function.__name__}"


def function_named(name: str) -> Any:
    module, _, function = name.rpartition(".")
    return getattr(import_module(_PACKAGE + module), function)


def arguments_for(function: Callable[..., Any], given: Mapping[str, Any]) -> dict[str, Any]:
    kinds = function.__annotations__
    return {name: parsed(kinds[name], value) for name, value in given.items() if name in kinds}


def update(
    state: State, name: str, given: Mapping[str, Any], upload: Upload | None = None
) -> Generator[float | None, None, Updated]:
    """Bad input changes nothing, and its cause is said."""
    function = function_named(name)
    step, keeps_keys = _ACTIONS[function]
    arguments = arguments_for(function, given) | ({"upload": upload} if upload else {})
    before = _with_nothing_said(kept_up(state))
    try:
        after = function(before if keeps_keys else before.with_screen(keys=KeyMode()), **arguments)
        after = kept_up(after if isinstance(after, State) else (yield from after))
    except (InputError, ContradictionError) as error:
        return Updated(_complaining(before, sentence_of(error)), None)
    if step and _undoable(after) != _undoable(before):
        words = {name: capitals(value) for name, value in arguments.items() if isinstance(value, str)}
        return Updated(after, step.format(**words))
    toast = after.screen.toast
    return Updated(after.with_screen(toast=toast and Toast(toast.text)), None)


def sentence_of(error: InputError | ContradictionError) -> str:
    return error.advising("tap Wordle at the top") if isinstance(error, WrongGameError) else str(error)


@action()
def refresh(state: State) -> State:
    """The shell asks for this before it types into a document of an earlier version."""
    return state


@action()
def open_sheet(state: State, name: str, arguments: dict[str, Any]) -> State:
    return state.with_screen(sheet=OpenSheet(name, arguments))


@action()
def toggle_fold(state: State, name: str) -> State:
    others = tuple(each for each in state.screen.unfolded if each != name)
    return state.with_screen(unfolded=others if name in state.screen.unfolded else (*others, name))


@action()
def show_more(state: State, name: str) -> State:
    return state.with_screen(unfolded=(*state.screen.unfolded, name))


def _with_nothing_said(state: State) -> State:
    sheet = state.screen.sheet
    return state.with_screen(toast=None, sheet=sheet and OpenSheet(sheet.name, sheet.arguments))


def _complaining(state: State, sentence: str) -> State:
    if sheet := state.screen.sheet:
        return state.with_screen(sheet=sheet._replace(problem=sentence))
    return state.saying(sentence)


def _undoable(state: State) -> tuple[object, ...]:
    """Undo leaves the looks alone, and what the player has seen."""
    left_alone = ("open", "looks", "seen")
    return (
        state.history,
        *(part for name, part in state.document._asdict().items() if name not in left_alone),
    )
