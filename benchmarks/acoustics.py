"""A simulated living room with noise: the conditions in which hearing is measured."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import pyroomacoustics
from scipy.signal import fftconvolve

from voice_host.audio.samples import HEARING_RATE

ROOM_METRES = (5.5, 4.2, 2.5)
REVERBERATION_SECONDS = 0.45
MICROPHONE = np.array([2.6, 2.0, 0.8])
SEATS = 8
MARGIN = HEARING_RATE * 6 // 10  # the room is heard before and after the words


@cache
def room_response(seat: int) -> np.ndarray:
    """From a talker 1 m from the microphone, on one of the seats round the table."""
    absorption, order = pyroomacoustics.inverse_sabine(REVERBERATION_SECONDS, ROOM_METRES)
    walls = pyroomacoustics.Material(absorption)
    room = pyroomacoustics.ShoeBox(ROOM_METRES, HEARING_RATE, materials=walls, max_order=order)
    angle = 2 * np.pi * (seat + 0.3) / SEATS
    direction = np.array([np.cos(angle), np.sin(angle), 0.4])
    room.add_source(MICROPHONE + direction / np.linalg.norm(direction))
    room.add_microphone(MICROPHONE)
    room.compute_rir()
    response = room.rir[0][0]
    return response / np.linalg.norm(response)


def active_power(samples: np.ndarray) -> float:
    """Mean power of the 20 ms frames within 20 dB of the loudest."""
    frame = HEARING_RATE // 50
    powers = np.square(np.pad(samples, (0, -len(samples) % frame))).reshape(-1, frame).mean(axis=1)
    return float(powers[powers >= powers.max() / 100].mean())


def stretch(noise: np.ndarray, length: int, random: np.random.Generator) -> np.ndarray:
    """`length` samples from anywhere in a recording, looped if need be."""
    return noise.take(random.integers(len(noise)) + np.arange(length), mode="wrap")


def babble(talk: Sequence[np.ndarray], random: np.random.Generator, talkers: int = 6) -> np.ndarray:
    """Half a minute of several people talking at once in the room."""
    length = 30 * HEARING_RATE
    voices = []
    for seat in range(talkers):
        words = [talk[index] for index in random.integers(len(talk), size=40)]
        voice = np.concatenate([word / np.sqrt(active_power(word)) for word in words])
        voices.append(reverberate(stretch(voice, length, random), seat)[:length])
    return np.sum(voices, axis=0)


def reverberate(samples: np.ndarray, seat: int) -> np.ndarray:
    return fftconvolve(samples, room_response(seat % SEATS)).astype(np.float32)


def in_room(
    speech: np.ndarray, noise: np.ndarray, decibels: float, random: np.random.Generator
) -> np.ndarray:
    """The speech as the microphone hears it, `decibels` above the noise."""
    padded = np.pad(speech, MARGIN)
    heard = reverberate(padded, int(random.integers(SEATS)))[: len(padded)]
    background = stretch(noise, len(heard), random)
    gain = np.sqrt(active_power(heard) / np.square(background).mean() / 10 ** (decibels / 10))
    mixed = heard + gain * background
    return (mixed / max(1.0, np.abs(mixed).max())).astype(np.float32)
