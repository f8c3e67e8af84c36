"""Seats the host at a keyboard or a sound card, and shows what happens."""

import math
import sys
from contextlib import ExitStack, closing

from voice_host import paths, watchdog
from voice_host.host.dialogue.context import Context
from voice_host.host.evening.evening import Evening, last_language
from voice_host.host.events import Event, Fault, Heard
from voice_host.host.options import Options
from voice_host.host.registry import talk_folders
from voice_host.languages.folder import CODES, system_language
from voice_host.notes import complain
from voice_host.service.recovery import Recovery
from voice_host.settings import Settings
from voice_host.storage.database import Database
from voice_host.storage.journal import Journal
from voice_host.table.keyboard import Keyboard
from voice_host.table.protocol import Table
from voice_host.terminal.console import Transcript, give_up_on
from voice_host.terminal.event_log import STANDARD_OUTPUT, event_log


def host_evening(
    settings: Settings,
    wishes: Options,
    fault: str | None,
    *,
    seed: int | None,
    events: str | None,
    text: bool,
    resume: bool,
    service: bool,
) -> None:
    """`fault` is what was wrong with the settings. The rest are the flags of `play`."""
    output = sys.stderr if events == STANDARD_OUTPUT else sys.stdout
    quiet = events == STANDARD_OUTPUT and not output.isatty()
    recovery = Recovery(service)
    settings = recovery.with_same_devices(settings)
    # A game is stored move by move, so an interruption has nothing left to save.
    with recovery.guarding(keep_faults=service or not text), ExitStack() as stack:
        if not text:
            # Imported here, so that typed play starts at once and needs no sound library.
            from voice_host.audio.sound_card import SoundCard
            from voice_host.service.alarm import Alarm
            from voice_host.wiring import spoken_table

            alarm = Alarm(settings, [wishes.language] if wishes.language else CODES)
            if service:
                stack.enter_context(alarm.before_leaving())
        journal = Journal(stack.enter_context(closing(Database(paths.home()))))
        language = wishes.language or last_language(journal) or system_language()
        log = stack.enter_context(event_log(events, append=recovery.is_restart))
        screen = Transcript(output, show_heard=not (text and sys.stdin.isatty()))
        table: Table
        if text:
            table = Keyboard(watchdog.excused(math.inf)(screen.typed_line))
        else:
            device = recovery.card = SoundCard(
                settings.input_device,
                settings.output_device,
                wait_for_devices=service or recovery.is_restart,
                on_wait=complain,
                on_long_wait=lambda: alarm.say("no-devices"),
            )
            stack.enter_context(closing(device))
            table = stack.enter_context(spoken_table(device, settings, language, screen.set_level))
            stack.enter_context(screen.status_bar())

        def sink(event: Event) -> None:
            log(event)
            recovery.follow(event)
            if isinstance(event, Fault):
                complain(event.text)
            elif isinstance(event, Heard) and service and not event.sure:
                pass  # A service's output is kept on disk, and the room's talk must not be.
            elif not quiet:
                try:
                    screen(event)
                except OSError:
                    if text:
                        raise
                    give_up_on(output)  # A full disk must not end a spoken game.

        context = Context(table, journal, settings, language, sink, seed, talk_folders())
        stack.callback(context.narrator.send_untold)
        if fault:
            context.narrator.send(Fault(fault))
            context.narrator.say("settings-problem")
        evening = Evening(context, wishes, service)
        recovery.run(evening, resume)
