"""Undo, and the table's last word."""

from tests.games.tables import FLOWER, SINGER, IKnow, Kikankoi

FLOWERS = [FLOWER] * 3


def test_undo_takes_back_a_move_with_all_that_followed_from_it():
    game = Kikankoi(["attack", *FLOWERS], FLOWERS, FLOWERS)
    before = game.state
    game.play("attack")
    assert game.counts == [3, 5, 3]
    game.undo()
    assert game.state == before


def test_an_undone_answer_is_free_again():
    game = Kikankoi(FLOWERS, FLOWERS)
    game.say("rose")
    game.undo()
    assert game.state.said_before("rose") is None


def test_a_correction_works_out_the_bets_and_who_picks_the_category():
    game = IKnow()
    game.round(Cleo=("Bob", True), Ann=("Bob", False))
    assert game.correct("Bob", "right") == []
    assert game.state.scores == {"Ann": 0, "Bob": 4, "Cleo": 2}
    assert game.state.to_play == "Bob"


def test_a_correction_can_give_the_win_and_take_it_away():
    game = IKnow(scores={"Bob": 17})
    game.round()
    game.correct("Bob", "right")
    assert game.state.winner == "Bob"
    game.correct("Bob", "wrong")
    assert (game.state.winner, game.state.scores["Bob"]) == (None, 17)


def test_the_next_round_goes_on_when_a_correction_leaves_its_category_alone():
    game = IKnow()
    game.round("Bob")
    game.place()
    under_way = game.state.round
    assert game.correct("Cleo", "right") == []
    assert (game.state.round, game.state.scores["Cleo"]) == (under_way, 4)


def test_the_next_round_starts_again_when_someone_else_should_have_picked():
    game = IKnow()
    game.round("Cleo")
    game.do("category", "Cleo", "earth")
    assert game.correct("Bob", "right") == [("category", "Cleo")]
    assert (game.state.phase, game.state.to_play) == ("category", "Bob")


def test_a_correction_leaves_everyone_in_or_out_of_their_seat():
    game = IKnow()
    game.round("Cleo")
    game.do("category", "Cleo", "earth")
    game.do("join", "Zoe")
    game.do("leave", "Ann")
    assert game.correct("Bob", "right") == [("category", "Cleo")]
    assert game.state.players == ("Bob", "Cleo", "Zoe")


def test_an_answer_accepted_late_takes_back_the_draw_and_becomes_used():
    game = Kikankoi(FLOWERS, FLOWERS, FLOWERS)
    game.say("aster", verdict="reject")
    game.say("rose")
    assert game.correct("Ann", "accept") == []
    assert (game.counts, game.state.turn) == ([2, 2, 3], "Cleo")
    assert game.state.said_before("aster").by == "Ann"


def test_moves_that_a_correction_makes_illegal_are_dropped_with_all_after_them():
    game = Kikankoi(FLOWERS, FLOWERS, FLOWERS)
    game.say("aster", verdict="reject")
    game.say("aster")
    game.draw()
    game.draw()
    game.say("rose")
    dropped = [("answer", "Bob"), ("draw", "Cleo"), ("draw", "Ann"), ("answer", "Bob")]
    assert game.correct("Ann", "accept") == dropped
    assert (game.counts, game.state.turn) == ([2, 3, 3], "Bob")


def test_a_correction_leaves_the_others_the_cards_they_drew():
    game = Kikankoi(FLOWERS, [SINGER] * 3, FLOWERS)
    game.say("carrot")
    hand = game.state.hands["Bob"]
    game.correct("Ann", "reject")
    assert (game.counts, game.state.hands["Bob"]) == ([4, 4, 3], hand)
    game.correct("Ann", "accept")
    assert (game.counts, game.state.hands["Bob"]) == ([2, 4, 3], hand)


def test_a_catch_that_a_correction_makes_pointless_lapses_and_play_goes_on():
    game = Kikankoi([FLOWER] * 2, FLOWERS, FLOWERS)
    game.say("carrot")
    game.do("catch", "Ann", "caught")
    game.say("rose")
    assert game.correct("Ann", "reject") == []
    assert (game.counts, game.state.turn) == ([3, 2, 3], "Cleo")


def test_a_winning_answer_can_be_overturned():
    game = Kikankoi([FLOWER], FLOWERS)
    game.say("carrot")
    game.correct("Ann", "reject")
    assert (game.state.winner, game.counts, game.state.turn) == (None, [2, 3], "Bob")
