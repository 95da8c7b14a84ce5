"""Two people work at random on the same files, with workers that are slow, and windows that crash.

Each run has its own seed and each maze its own size, by which this test follows them. It reads the files by itself.
"""

import json
import re
import zipfile
from itertools import count
from random import Random
from threading import Lock
from types import SimpleNamespace

import pytest
import shiboken6
from PySide6.QtWidgets import QApplication

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.shell import documents, recovery
from alcsviz.gui.shell.app import make_window
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.dialogs import Button
from alcsviz.gui.workers.worker import Worker

TINY = {"explore_trials": 3, "bootstrap_trials": 0, "settle_trials": 0, "test_trials": 1}
STEPS = 200  # at least, and then on until each of these has happened
EVENTS = {"unsaved work: Save", "unsaved work: Discard", "changed file: Save", "restored with its file", "looked back"}


def maze_tags(all_rows):
    return {("maze", len(rows[0])) for rows in all_rows if len(rows) == 1}


def tags_in_file(path):
    with zipfile.ZipFile(path) as archive:
        index = json.loads(archive.read("workspace.json"))
        tags = maze_tags(maze["rows"] for maze in index["mazes"])
        for record in index["runs"]:
            if "file" in record:
                seed = int(re.search(rb' seed="(\d+)"', archive.read(record["file"]))[1])
                tags |= {("run", seed), ("learnt", seed)}
            else:
                tags.add(("run", record["plan"]["seed"]))
    return tags


class Person:
    def __init__(self, world, name):
        self.world, self.home = world, world.folder / name
        self.given_up = set()  # removed, or discarded in answer to a question
        self.start()

    def start(self):
        self.window = make_window(self.home)
        self.window.person = self
        self.seen, self.copied = set(), set()

    @property
    def tags(self):
        entries = self.window.runs.entries
        runs = {("run", entry.recipe.seed) for entry in entries}
        learnt = {("learnt", entry.recipe.seed) for entry in entries if entry.snapshot}
        return maze_tags(maze.rows for maze in self.window.maze_tabs.mazes) | runs | learnt

    def give_up(self, tags):
        self.given_up |= tags | {("learnt", seed) for kind, seed in tags if kind == "run"}

    def train(self):
        seeds = [next(self.world.numbers) for _ in range(self.world.random.choice((1, 1, 4)))]
        self.window.runs.add(Entry(Recipe("acs2", builtin_maze("Woods100"), seed, settings=TINY)) for seed in seeds)

    def draw(self):
        self.window.maze_tabs.show_maze(Maze(("F" + "." * next(self.world.numbers),)), needs_file=True)

    def remove(self):
        if entries := self.window.runs.entries:
            entry = self.world.random.choice(entries)
            self.give_up({("run", entry.recipe.seed)})
            self.window.runs.remove([entry])

    def undo(self):
        if self.window.runs.removals:
            self.window.runs.undo_removal()

    def resume(self):
        for entry in list(self.window.runs.entries):
            self.window.runs.resume(entry)

    def stop(self):
        self.window.runs.stop(self.window.runs.entries)

    def open(self):
        if self.world.stored:
            self.window.documents.open([self.world.random.choice(sorted(self.world.stored)[-2:])])

    def save(self):
        self.window.documents.save()

    def save_as(self):
        self.window.documents.save_as()

    def new(self):
        self.window.documents.new()

    def look_back(self):
        explain = self.window.explain
        self.window.show()
        self.window.pages.setCurrentWidget(explain)
        for _ in range(40):
            self.world.work()
        if (track := explain.moments.bar.track).maximum():
            track.setValue(self.world.random.randrange(track.maximum() + 1))

    def crash(self):
        world, old = self.world, self.window
        if world.random.random() < 0.7:  # a quiet moment, after which the restored window must be the same
            self.draw()
            while old.documents.recovery.busy:
                world.work()
        is_copied = not old.documents.recovery.busy and old.documents.modified
        before, path, owed = self.tags, old.documents.path, self.copied - self.given_up
        self.end()
        self.start()
        self.window.documents.start()
        while self.window.documents.queue.busy:
            world.work()
        assert owed <= self.tags | world.on_disk
        if is_copied:
            assert (self.tags, self.window.documents.path) == (before, path)
            world.events.add("restored with its file" if path else "restored")
        while self.window.documents.recovery.busy:  # or two copies would wait, and a window restores one
            world.work()

    def end(self):
        workers = self.window.findChildren(Worker)
        self.world.jobs = [job for job in self.world.jobs if job.worker not in workers]
        self.window.documents.recovery._locks.clear()
        shiboken6.delete(self.window)

    def check(self):
        window, tags = self.window, self.tags
        assert self.seen - tags <= self.given_up | self.world.on_disk
        self.seen = tags
        if (moments := window.explain.moments).agent and moments.at is not None:
            shown = window.explain.snapshot.run
            assert (shown.seed, shown.progress.done) == (window.runs.current.recipe.seed, moments.at)
            self.world.events.add("looked back")
        if not window.documents.recovery.busy:
            self.copied = tags
        window.documents.watch_files()
        if not window.documents.queue.busy and not window.isWindowModified():
            assert tags == (self.world.stored[window.documents.path] if window.documents.path else set())


class World:
    """Jobs run, and later hand in their results, only when `work` picks them."""

    def __init__(self, seed, folder, monkeypatch):
        self.random, self.folder, self.numbers = Random(seed), folder, count(1)
        self.jobs, self.stored, self.events = [], {}, set()
        monkeypatch.setattr("alcsviz.gui.workers.worker.threading", SimpleNamespace(Thread=self.thread, Lock=Lock))
        monkeypatch.setattr(recovery, "_DELAY_MS", 0)
        monkeypatch.setattr(documents, "_WATCH_MS", 10**9)
        monkeypatch.setattr(dialogs, "ask", self.answer)
        monkeypatch.setattr(dialogs, "ask_destination", lambda *_: folder / f"{next(self.numbers):04}.alcsviz")
        monkeypatch.setattr("alcsviz.gui.shell.window.apply_theme", lambda _: None)
        self.people = [Person(self, "ann"), Person(self, "bob")]

    def thread(self, target, args, daemon):
        job = SimpleNamespace(call=args[0], deliver=args[1], worker=args[1].__self__, message=None)
        return SimpleNamespace(start=lambda: self.jobs.append(job))

    def answer(self, window, question, _detail, answers):
        if Button.Yes in answers:
            return Button.Yes
        answer = self.random.choice([Button.Save, *answers])
        if answer == Button.Discard:
            window.person.give_up(window.person.tags - self.on_disk | self.in_training(window))
        self.events.add(f"{'changed file' if 'changed' in question else 'unsaved work'}: {answer.name}")
        return answer

    @staticmethod
    def in_training(window):
        return {("learnt", entry.recipe.seed) for entry in window.runs.active}

    @property
    def on_disk(self):
        return set().union(*self.stored.values())

    def work(self):
        if self.jobs:
            job = self.random.choice(self.jobs)
            if job.message:
                self.jobs.remove(job)
                job.deliver(*job.message)
            else:
                try:
                    job.message = "finished", job.call()
                except InputError as error:
                    assert "has changed since it was read" in str(error)
                    job.message = "failed", str(error)
                self.check_files(job.worker)
        QApplication.processEvents()

    def check_files(self, worker):
        """Only the person who removed something may save a file without it."""
        (writer,) = [person for person in self.people if worker in person.window.findChildren(Worker)]
        for path in self.folder.glob("*.alcsviz"):
            tags = tags_in_file(path)
            assert self.stored.get(path, set()) - tags <= writer.given_up
            self.stored[path] = tags


ACTS = {"train": 5, "draw": 3, "remove": 2, "undo": 1, "resume": 1, "stop": 1, "look_back": 2}
ACTS |= {"open": 5, "save": 8, "save_as": 1, "new": 1, "crash": 2}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_no_work_is_ever_lost(qtbot, tmp_path, monkeypatch, timelines, seed):
    world = World(seed, tmp_path, monkeypatch)
    try:
        for step in range(20 * STEPS):
            if step >= STEPS and world.events >= EVENTS:
                break
            getattr(world.random.choice(world.people), *world.random.choices(list(ACTS), ACTS.values()))()
            for _ in range(world.random.choice((0, 0, 1, 3, 20))):
                for person in world.people:
                    person.check()
                world.work()
            for person in world.people:
                person.check()
        assert world.events >= EVENTS
    finally:
        for person in world.people:
            person.end()
