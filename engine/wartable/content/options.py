"""A scenario's options, and the checking of values given for them."""

from collections.abc import Mapping

from msgspec import Struct, structs

from wartable.content.names import identifier, suggestion
from wartable.core.errors import BadInput
from wartable.core.setup import OptionValue


class Option(Struct, frozen=True, forbid_unknown_fields=True):
    """A whole number from `least` to `most`, or one of `choices` (value: label)."""

    label: str
    default: OptionValue
    help: str = ""
    least: int = 0
    most: int = 0
    step: int = 1
    rule: str = ""
    """Said after the range, when a value is refused."""
    zero: str = ""
    """What to show in place of 0."""
    choices: dict[str, str] = {}
    quick_start: OptionValue | None = None
    """With `full_setup`, the value that each of the window's two ways to start gives it."""
    full_setup: OptionValue | None = None
    forces: dict[str, str] | None = None
    """If given, it offers the user's own forces too. A force is made for certain values of other
    options: these are their keys, each with that under which a force's file has the value."""
    needs: dict[str, dict[str, OptionValue]] = {}
    """For each such force, those values. The program fills this in."""

    def __post_init__(self) -> None:
        if self.step < 1:
            raise ValueError("its step must be 1 or more")
        for field in "default", "quick_start", "full_setup":
            if (value := getattr(self, field)) is not None:
                meant = self.parse(value)
                if meant is None and self.forces is not None:
                    meant = identifier(str(value))  # Whether there is such a force is seen later.
                if meant is None:
                    raise ValueError(f"{value!r} is not {self.allowed}")
                structs.force_setattr(self, field, meant)

    @property
    def allowed(self) -> str:
        if self.choices:
            return f"one of {', '.join(self.choices)}"
        return f"a whole number from {self.least} to {self.most}"

    def parse(self, value: object) -> OptionValue | None:
        """The value meant, or None if it is not allowed."""
        if self.choices:
            return next((c for c in self.choices if identifier(c) == identifier(str(value))), None)
        try:
            number = int(str(value))
        except ValueError:
            return None
        return number if self.least <= number <= self.most else None


def settle_options(
    options: Mapping[str, Option], given: Mapping[str, object]
) -> dict[str, OptionValue]:
    """Every option's value: the one given, or its default."""
    values = {key: option.default for key, option in options.items()}
    for name, value in given.items():
        key = identifier(name)
        if key not in options:
            raise BadInput(
                f"there is no option {name}{suggestion(name, options)}; "
                f"the options are {', '.join(options)}"
            )
        parsed = options[key].parse(value)
        if parsed is None:
            why = options[key].rule and f": {options[key].rule}"
            raise BadInput(f"option {key} must be {options[key].allowed}, not {value!r}{why}")
        values[key] = parsed
    return _with_needs(options, values, set(map(identifier, given)))


def check_needs(options: Mapping[str, Option], values: Mapping[str, OptionValue]) -> None:
    """Each force that is chosen must be made for these values."""
    _with_needs(options, dict(values), set(values))


def _with_needs(
    options: Mapping[str, Option], values: dict[str, OptionValue], fixed: set[str]
) -> dict[str, OptionValue]:
    for key, option in options.items():
        for other, value in option.needs.get(str(values[key]), {}).items():
            if other in fixed and values[other] != value:
                raise BadInput(
                    f"{key}={values[key]} is made for {other}={value}, not {values[other]}"
                )
            values[other] = value
            fixed.add(other)
    return values


def changed(
    options: Mapping[str, Option], values: Mapping[str, OptionValue], key: str, value: OptionValue
) -> dict[str, OptionValue]:
    """A force that is chosen brings what it needs, and one that no longer fits is put back."""
    values = {**values, key: value, **options[key].needs.get(str(value), {})}
    for name, option in options.items():
        needs = option.needs.get(str(values[name]), {})
        if any(values[other] != needed for other, needed in needs.items()):
            usual = (choice for choice in option.choices if choice not in option.needs)
            values[name] = next(usual) if option.default in option.needs else option.default
    return values
