import pytest

from engine.ecs.signals import Signal, Signals

PING, PONG = Signal[int]("ping"), Signal[int]("pong")


def test_handlers_run_in_order_and_a_nested_signal_waits():
    signals, heard = Signals(), []
    signals.connect(PING, lambda value: signals.emit(PONG, value + 1))
    signals.connect(PONG, lambda value: heard.append(("pong", value)))
    for name in ("first", "second"):
        signals.connect(PING, lambda value, name=name: heard.append((name, value)))
    signals.emit(PING, 1)
    assert heard == [("first", 1), ("second", 1), ("pong", 2)]


def test_a_bound_method_can_disconnect_itself_without_skipping_the_next():
    signals, heard = Signals(), []

    class Once:
        def hear(self, value):
            heard.append("once")
            signals.disconnect(PING, self.hear)

    signals.connect(PING, Once().hear)
    signals.connect(PING, heard.append)
    signals.emit(PING, 1)
    signals.emit(PING, 2)
    assert heard == ["once", 1, 2]


def test_a_failing_handler_does_not_jam_later_signals():
    signals, heard = Signals(), []
    signals.connect(PING, lambda value: 1 / value)
    signals.connect(PING, heard.append)
    with pytest.raises(ZeroDivisionError):
        signals.emit(PING, 0)
    signals.emit(PING, 1)
    assert heard == [1]
