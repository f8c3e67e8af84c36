"""An event is sent when the line that tells it starts."""

from tests.party import Party, kikankoi
from voice_host.table.protocol import Cue


def sounding_at(party, kind):
    """Watches what the table is starting to say when each event of that kind is sent."""
    seen, sounding, say, sink = [], [None], party.table.say, party.narrator._sink

    def watched_say(speech, interrupts, on_start, yields_to=None):
        def start(part):
            sounding[0] = speech[part]
            on_start(part)
            sounding[0] = None

        return say(speech, interrupts, start)

    party.table.say = watched_say
    party.narrator._sink = lambda event: (
        event.name == kind and seen.append(sounding[0]),
        sink(event),
    )
    return seen


def test_a_scoreboard_learns_the_scores_as_the_host_reads_them():
    party = Party().up_to_answers()
    verdicts, scores = sounding_at(party, "verdict"), sounding_at(party, "scores")
    party.play_round(right=["Bob"])
    who_was_right = party.narrator.wordings("one-right", players="Bob")
    assert len(verdicts) == 3 and {line.text for line in verdicts} <= set(who_was_right)
    assert [f"Bob: {party.state.scores['Bob']}." in line.text for line in scores] == [True]


def test_a_verdict_comes_with_its_sound_and_the_end_with_the_winner():
    party = kikankoi(hands={"Bob": ["koi:flower"]})
    verdicts, ends = sounding_at(party, "verdict"), sounding_at(party, "end")
    party.say("a daisy")
    assert verdicts == [Cue("accepted")]
    assert ends[0].text in party.narrator.wordings("winner", player="Bob")
