"""`wartable new`, `export` and `add`."""

from argparse import Namespace

from wartable.cli import targets
from wartable.content import bundles
from wartable.content.forces import is_force
from wartable.content.scenarios import find_scenario
from wartable.content.textfiles import read_table
from wartable.content.variants import new_variant
from wartable.core.errors import BadInput
from wartable.lab import variants


def new(given: Namespace) -> int:
    variant = new_variant(given.name, find_scenario(given.source))
    print(variant.folder)
    targets.tell([f"write what differs in the files there, then: wartable play {variant.id}"])
    return 0


def export(given: Namespace) -> int:
    scenario = find_scenario(given.variant)
    targets.check_output(given.output, "file", bundles.SUFFIX)
    left_out = variants.export(scenario, given.output)
    targets.tell([f"{path} is left out: it is no data, map or picture" for path in left_out])
    return 0


def add(given: Namespace) -> int:
    if given.file.suffix.lower() == bundles.SUFFIX:
        print(variants.install(given.file).folder)
    elif given.file.suffix.lower() == ".toml" and is_force(read_table(given.file)):
        print(variants.add_force(given.file)[1])
    else:
        raise BadInput(f"it is neither a force nor a {bundles.SUFFIX} file", given.file)
    return 0
