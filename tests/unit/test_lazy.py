from clutch.lazy import Lazy, LazyBounded


def test_a_lazy_dictionary_stays_within_its_bound():
    squares = Lazy(lambda number: number**2, most=3)
    assert [squares[number] for number in range(10)] == [number**2 for number in range(10)]
    assert len(squares) <= 3


def test_a_bounded_dictionary_counts_sizes_and_always_keeps_the_latest():
    texts, held = LazyBounded(lambda length: "a" * length, lambda _, text: len(text), 10), []
    for length in (4, 6, 4, 1, 50, 2, 3):
        assert texts[length] == "a" * length
        held.append(sorted(texts))
    assert held == [[4], [4, 6], [4, 6], [1], [50], [2], [2, 3]]
