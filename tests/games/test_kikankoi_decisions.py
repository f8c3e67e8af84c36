"""What we decided where the KIKANKOI rulebook is silent, and the referee's way to play."""

import pytest

from tests.games.tables import BIRD, DATE, FLOWER, PACK, PLAYERS, SINGER, Kikankoi, refused
from voice_host.content.library import pack
from voice_host.games.core import Event
from voice_host.games.kikankoi.cards import SPECIALS
from voice_host.games.kikankoi.state import Said, new_game

FLOWERS = [FLOWER] * 3


def test_the_pack_has_108_cards():
    assert pack().counts.keys() == PACK.keys()
    assert sum(pack().counts.values()) == 108


@pytest.mark.parametrize("cards", [{"ki": 3, "kan": 3, "koi": 3}, PACK | {"kan": 1}])
def test_a_pack_that_could_stall_a_game_is_refused(cards):
    with refused("no-cards-left"):
        new_game(PLAYERS[:2], cards)


def test_two_players_cannot_share_a_name():
    with refused("name-taken"):
        new_game(["Ann", "Ann"], PACK)


def test_a_player_with_nothing_to_play_draws_without_being_asked():
    game = Kikankoi([SINGER, "counter-attack"], FLOWERS)
    assert (game.counts, game.state.turn) == ([3, 3], "Bob")
    assert not any(played.move.spoken for played in game.history.line)


def test_a_card_that_is_not_held_cannot_be_played():
    game = Kikankoi(FLOWERS, FLOWERS)
    with refused("not-in-hand"):
        game.play("attack")
    with refused("not-in-hand"):
        game.say("robin", BIRD)


def test_after_a_wrong_answer_the_player_keeps_the_card_and_draws_one():
    game = Kikankoi(FLOWERS, FLOWERS)
    game.say("carrot", verdict="reject")
    assert game.state.hands["Ann"] == (*FLOWERS, "kan:1")
    assert (game.state.turn, game.state.used) == ("Bob", ())


def test_repeats_are_compared_by_thing_across_prompts():
    game = Kikankoi([BIRD] * 3, ["koi:wild-animal", "koi:fruit", FLOWER])
    game.do("answer", "Ann", "accept", card=BIRD, thing="animal:kiwi", name="kiwi")
    with refused("already-said"):
        game.do(
            "answer", "Bob", "accept", card="koi:wild-animal", thing="animal:kiwi", name="kiwis"
        )
    game.do("answer", "Bob", "accept", card="koi:fruit", thing="plant:kiwi", name="kiwi")
    assert game.state.said_before("animal:kiwi").by == "Ann"


def test_a_category_card_after_kiff_sets_the_category():
    game = Kikankoi(["kiff", SINGER, *FLOWERS], [SINGER, *FLOWERS])
    game.play("kiff")
    game.say("Adele", SINGER)
    assert game.state.answer_cards == [SINGER]


def test_a_failed_second_card_costs_a_card_and_leaves_the_category():
    game = Kikankoi(["kiff", SINGER, *FLOWERS], FLOWERS)
    game.play("kiff")
    game.say("Zidane", SINGER, "reject")
    assert (game.counts, game.state.category, game.state.turn) == ([5, 3], "koi", "Bob")


def test_with_no_legal_card_after_kiff_the_turn_ends_without_a_draw():
    game = Kikankoi(["kiff", "counter-attack"], FLOWERS)
    game.play("kiff")
    assert (game.counts, game.state.turn) == ([1, 3], "Bob")


def test_whoever_draws_for_an_attack_loses_the_turn():
    game = Kikankoi(["attack", *FLOWERS], ["attack", *FLOWERS], FLOWERS)
    game.play("attack")
    game.draw()
    assert (game.counts, game.state.turn) == ([3, 6, 3], "Cleo")


def test_only_attakk_or_kontre_attakk_answers_a_pending_attack():
    game = Kikankoi(["attack", *FLOWERS], [*SPECIALS, FLOWER])
    game.play("attack")
    assert game.state.special_cards == ["attack", "counter-attack"]
    with refused("under-attack"):
        game.play("multi-attack")
    with refused("under-attack"):
        game.say("rose")


def test_a_paid_attakk_is_still_on_top_and_a_new_one_starts_from_two():
    game = Kikankoi(["attack", *FLOWERS], FLOWERS, [*SPECIALS, FLOWER])
    game.play("attack")
    assert game.state.special_cards == ["attack", "multi-attack"]
    assert game.state.answer_cards == [FLOWER]
    game.play("attack")
    assert game.counts[0] == 3 + 2


@pytest.mark.parametrize("card", ["kiff", "attack", "multi-attack", "counter-attack", "bronka"])
def test_other_special_cards_leave_the_category_as_it_was(card):
    pending = 2 if card == "counter-attack" else 0
    game = Kikankoi([card, *FLOWERS], FLOWERS, pending=pending)
    game.play(card)
    assert (game.state.category, game.state.phase) == ("koi", "playing")


@pytest.mark.parametrize("card", SPECIALS)
def test_any_card_may_be_the_winning_one(card):
    game = Kikankoi([card], FLOWERS, pending=2 if card == "counter-attack" else 0)
    game.play(card)
    assert game.history.line[-1].events == (Event("won", "Ann"),)
    assert game.counts == [0, 3]


def test_the_next_spoken_move_ends_the_time_for_a_catch():
    game = Kikankoi([FLOWER] * 2, FLOWERS)
    game.say("rose")
    game.say("tulip")
    with refused("nobody-to-catch"):
        game.do("catch", "Ann", "caught")


def test_a_draw_made_by_the_host_leaves_time_for_a_catch():
    game = Kikankoi([FLOWER] * 2, [SINGER] * 3, FLOWERS)
    game.say("rose")
    game.do("catch", "Ann", "caught")
    assert game.counts == [3, 4, 3]


def test_a_hasty_move_leaves_time_for_a_catch():
    game = Kikankoi([FLOWER] * 2, [FLOWER] * 2, FLOWERS)
    game.say("rose")
    game.say("tulip", hasty=True)
    game.do("catch", "Ann", "caught")
    game.do("catch", "Bob", "caught")
    assert game.counts == [3, 3, 3]


def test_naming_the_category_leaves_time_for_the_call():
    game = Kikankoi(["joker", FLOWER], FLOWERS)
    game.play("joker")
    game.do("category", "Ann", "koi")
    game.do("call", "Ann")
    assert game.state.windows[0].called


def test_only_a_player_down_to_one_card_calls_or_is_caught():
    game = Kikankoi(FLOWERS, FLOWERS)
    game.say("rose")
    for kind, value in (("call", None), ("catch", "caught")):
        with refused("nobody-to-catch"):
            game.do(kind, "Ann", value)


@pytest.mark.parametrize(("outcome", "cards"), [("cleared", 1), ("caught", 3)])
def test_there_is_one_catch_to_a_window_and_a_false_one_costs_nothing(outcome, cards):
    game = Kikankoi([FLOWER] * 2, FLOWERS)
    game.say("rose")
    game.do("catch", "Ann", outcome)
    with refused("already-challenged"):
        game.do("catch", "Ann", "caught")
    assert game.counts == [cards, 3]


def test_an_old_call_does_not_cover_the_next_time():
    game = Kikankoi([FLOWER] * 2, FLOWERS * 2, pile={"koi": 5})
    game.say("rose")
    game.do("call", "Ann")
    game.say("tulip")
    game.draw()
    game.say("iris")
    game.say("lily")
    game.do("catch", "Ann", "caught")
    assert game.counts[0] == 3


def test_an_empty_pile_is_remade_from_the_discards_but_for_the_top_one():
    game = Kikankoi(["attack", *FLOWERS], FLOWERS, pile={"kan": 1}, discards=("ki", "ki"))
    game.play("attack")
    assert game.state.hands["Bob"][3:] == ("kan:1", "ki:2")
    assert (game.state.pile, game.state.discards) == ({"ki": 1}, ("attack",))


def test_with_no_card_left_to_draw_the_turn_just_passes():
    game = Kikankoi(FLOWERS, FLOWERS, pile={}, discards=("koi",))
    game.draw()
    assert (game.counts, game.state.turn) == ([3, 3], "Bob")
    assert game.history.line[-1].events == (Event("draws", "Ann", 0),)


def test_failures_of_a_prompt_are_counted_until_someone_answers_it():
    game = Kikankoi([BIRD, *FLOWERS], FLOWERS)
    game.say("carrot", verdict="reject")
    game.draw()
    assert game.state.failures == {FLOWER: 2}
    game.say("rose")
    assert game.state.failures == {}


def test_a_swapped_prompt_changes_in_every_hand_and_keeps_its_category():
    game = Kikankoi([FLOWER, "joker"], [DATE, FLOWER], failures={FLOWER: 2})
    for old, new in ((FLOWER, SINGER), (FLOWER, FLOWER), ("joker", "joker:bird")):
        with refused("not-now"):
            game.do("swap", value=old, **{"for": new})
    game.do("swap", value=FLOWER, **{"for": BIRD})
    assert game.state.hands == {"Ann": (BIRD, "joker"), "Bob": (DATE, BIRD)}
    assert game.state.failures == {}


def test_a_memory_item_that_someone_has_chosen_is_refused():
    game = Kikankoi.new(4, memory=True)
    game.do("item", "Ann", "ki", thing="Adele")
    with refused("item-taken"):
        game.do("item", "Ann", "kan", thing="Adele")


def test_in_memory_a_card_takes_any_item_of_its_category_whatever_its_prompt():
    items = [
        Said(f"{player} {name}", "…", player, name)
        for player in PLAYERS[:4]
        for name in ("ki", "kan", "koi")
    ]
    game = Kikankoi([BIRD] * 3, FLOWERS, FLOWERS, FLOWERS, memory=True, items=tuple(items))
    game.say("Bob koi", BIRD)
    assert game.counts[0] == 2


def test_a_referee_counts_cards_and_takes_the_players_word_for_what_they_are():
    game = Kikankoi.refereed(5, 5, 5)
    game.say("rose", "koi")
    game.play("attack")
    game.draw()
    assert (game.counts, game.state.turn) == ([4, 4, 7], "Ann")
    with refused("not-on-attack"):
        game.play("joker")


def test_with_a_referee_silence_never_adds_a_card():
    game = Kikankoi.refereed(5, 5)
    game.say(None, None, "nothing")
    assert (game.counts, game.state.turn) == ([5, 5], "Bob")


def test_the_table_corrects_a_referees_count_turn_category_and_winner():
    game = Kikankoi.refereed(5, 5, 5)
    game.do("set-count", "Bob", "3")
    game.do("set-turn", "Cleo")
    game.do("set-category", value="kan")
    assert (game.counts, game.state.turn, game.state.category) == ([5, 3, 5], "Cleo", "kan")
    game.do("win", "Bob")
    assert game.state.winner == "Bob"


@pytest.mark.parametrize("count", ["0", "-1", "109", "three", None])
def test_a_referee_refuses_a_count_that_no_hand_can_have(count):
    with refused("not-now"):
        Kikankoi.refereed(5, 5).do("set-count", "Bob", count)


@pytest.mark.parametrize("kind", ["set-count", "set-turn", "set-category", "win"])
def test_a_host_that_holds_the_cards_takes_no_such_correction(kind):
    with refused("cardless"):
        Kikankoi(FLOWERS, FLOWERS).do(kind, "Bob", "ki")


def test_a_referee_has_a_win_confirmed():
    game = Kikankoi.refereed(1, 5)
    game.say("rose", "koi")
    assert (game.state.phase, game.state.winner) == ("claim", None)
    game.do("set-count", "Ann", "1")
    game.draw()
    game.say("tulip", "koi")
    game.do("win", "Ann")
    assert game.state.winner == "Ann"


def test_a_newcomer_gets_five_cards_and_the_last_seat():
    game = Kikankoi(FLOWERS, FLOWERS)
    game.do("join", "Zoe")
    assert game.state.counts == {"Ann": 3, "Bob": 3, "Zoe": 5}


def test_nobody_joins_with_a_short_hand():
    with refused("no-cards-left"):
        Kikankoi(FLOWERS, FLOWERS, pile={"kan": 4}).do("join", "Zoe")


def test_a_leavers_cards_go_back_to_the_pile_and_their_answers_stay_used():
    game = Kikankoi(FLOWERS, FLOWERS, FLOWERS)
    game.say("rose")
    game.do("leave", "Ann")
    assert game.state.pile == {"kan": 20, "koi": 2}
    assert game.state.said_before("rose")
    with refused("too-few-players"):
        game.do("leave", "Bob")


def test_an_attack_leaves_with_its_victim():
    game = Kikankoi(["attack", *FLOWERS], FLOWERS, ["attack", *FLOWERS], direction=-1)
    game.play("attack")
    game.do("leave", "Cleo")
    assert (game.state.turn, game.state.pending, game.counts) == ("Bob", 0, [3, 3])


def test_the_next_player_names_the_category_for_a_leaver():
    game = Kikankoi(["joker", *FLOWERS], FLOWERS, FLOWERS)
    game.play("joker")
    game.do("leave", "Ann")
    assert (game.state.phase, game.state.to_play) == ("naming", "Bob")
