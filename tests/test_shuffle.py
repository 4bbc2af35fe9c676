from collections import Counter
from hashlib import sha256

from pife_core.shuffle import Stream, deal_seed, fresh_seed


def test_the_stream_is_sha256_in_counter_mode():
    seed = sha256(b"pife/deal/7/1").digest()
    assert deal_seed(7, 1) == seed
    stream = Stream(seed)
    drawn = b"".join(stream.below(2**32).to_bytes(4, "big") for _ in range(16))
    assert drawn == sha256(seed + bytes(8)).digest() + sha256(seed + bytes(7) + b"\x01").digest()


def test_every_order_is_equally_likely():
    stream, orders = Stream(deal_seed(1, 1)), Counter()
    for _ in range(24_000):
        items = [0, 1, 2, 3]
        stream.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 24
    # 49.7 is the 99.9th percentile of chi-squared with 23 degrees of freedom.
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 49.7


def test_a_limit_that_does_not_divide_the_words_is_not_biased():
    stream = Stream(deal_seed(2, 1))
    in_lowest_third = sum(stream.below(3 * 2**30) < 2**30 for _ in range(3000))
    assert 900 < in_lowest_third < 1100


def test_fresh_seeds_are_256_bits_and_differ():
    assert len(fresh_seed()) == 32
    assert fresh_seed() != fresh_seed()
