"""What befalls a game that is being saved: python tests/bench/mishaps.py [KILLS]

A player process says on a pipe when each order has been accepted, and whether with a notice. It is
killed at random moments; runs out of room; loses the right to write; and races another on one save.
Every accepted order must then be in a sound save, unless a notice said that it is not. POSIX only.
"""

import os
import resource
import signal
import sys
import tempfile
import time
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "engine"))

from msgspec import structs

from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.core.audit import audit
from wartable.core.recorder import Recorder
from wartable.core.saves import read_save, resume
from wartable.lab.games import play_on
from wartable.rules import rules_named, set_up

NOBODY = 65534


def begun(setup, path, player="random"):
    Recorder.start(rules_named(setup.rules), setup, [player] * len(setup.seats), path)
    return path


def player(path, orders, meanwhile=lambda number, recorder: None):
    """Gives its process, and the pipe on which it tells each order's id, file and notices."""
    reading, writing = os.pipe()
    if pid := os.fork():
        os.close(writing)
        return pid, os.fdopen(reading)
    try:
        recorder = resume(read_save(path, rules_named), writing=True)
        for number in range(orders):
            if recorder.referee.prompts:
                recorder.notices.clear()
                meanwhile(number, recorder)
                play_on(recorder)
                told = recorder.history.head.id, recorder.file.path, " ".join(recorder.notices)
                os.write(writing, "{}|{}|{}\n".format(*told).encode())
    finally:
        os._exit(0)


def heard(pid, pipe):
    with pipe:
        rows = [row.rstrip("\n").split("|") for row in pipe]
    os.waitpid(pid, 0)
    return [(int(number), Path(path), notice) for number, path, notice in rows]


def head_of(path):
    return read_save(path, rules_named).history.head.id


def kills(setups, folder, count):
    """Each game goes on from the save that its last kill left."""
    rng, accepted, torn, paths = Random(0), 0, 0, {}
    for number in range(count):
        setup = structs.replace(setups[number % len(setups)], seed=number)
        path = paths.get(setup.rules) or begun(setup, folder / f"killed-{number}.wartable")
        pid, pipe = player(path, 10**6)
        first = int(pipe.readline().split("|")[0])
        time.sleep(rng.random() * 0.04)
        os.kill(pid, signal.SIGKILL)
        last = max([first, *(each for each, _, _ in heard(pid, pipe))])
        save = read_save(path, rules_named)
        assert save.history.head.id >= last, f"{path} lacks order {last}"
        accepted, torn = accepted + last - first + 1, torn + bool(save.notices)
        paths[setup.rules] = None if save.history.head.over else path
        if save.history.head.over or number >= count - len(setups):
            audit(save)
    print(f"{count} kills: {accepted} accepted orders all kept, {torn} torn lines dropped")


def outage(setup, path, begin, end):
    def meanwhile(number, recorder):
        {10: begin, 20: end}.get(number, lambda path: None)(path)

    told = heard(*player(begun(setup, path), 30, meanwhile))
    notices = {n: notice for n, (_, _, notice) in enumerate(told) if notice}
    assert list(notices) == [10, 20] and "cannot be saved" in notices[10], notices
    assert head_of(path) == told[-1][0] and audit(read_save(path, rules_named))
    print(f"  told at once ({notices[10].split(': ')[1].split('.')[0]}), and all kept afterwards")


def fill_up(path):
    """The write stops in the middle of a line, as on a full disk."""
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size + 50, resource.RLIM_INFINITY))


def make_room(path):
    resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


def lock_out(path):
    path.chmod(0o444)
    path.parent.chmod(0o555)
    if os.getuid() == 0:  # For whom nothing is read-only.
        os.seteuid(NOBODY)


def let_in(path):
    os.seteuid(os.getuid())
    path.parent.chmod(0o755)
    path.chmod(0o644)


def races(setup, folder, count):
    for number in range(count):
        path = begun(structs.replace(setup, seed=number), folder / f"raced-{number}.wartable")
        start = time.time() + 0.1

        def meanwhile(order, recorder, kind, start=start):
            while not order and time.time() < start:
                pass
            if not order:
                recorder.set_player(0, kind)

        both = [player(path, 12, lambda n, r, k=k: meanwhile(n, r, k)) for k in ("easy", "random")]
        ends = [heard(*each) for each in both]
        assert len({told[-1][1] for told in ends}) == 2, f"both went on in {path}"
        for told in ends:
            last, file, _ = told[-1]
            assert head_of(file) == last and audit(read_save(file, rules_named))
            assert file == path or any("changed from outside" in notice for _, _, notice in told)
    print(f"{count} races of two programs on one save: each game is whole, in a file of its own")


if __name__ == "__main__":
    setups = [set_up(find_scenario(name), {}, 0) for name in shipped_ids()]
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch)).chmod(0o755)
        Recorder.start(rules_named("battlefield"), setups[0], ["random"] * 4)
        kills(setups, folder, int(sys.argv[1]) if sys.argv[1:] else 200)
        print("a full disk")
        outage(setups[0], folder / "full.wartable", fill_up, make_room)
        print("a read-only folder")
        outage(setups[0], folder / "locked.wartable", lock_out, let_in)
        races(setups[0], folder, 50)
