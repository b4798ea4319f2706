import pickle

from pencilbox import _workers


class InThisProcess:
    """A worker that takes no second to start. All that would cross a pipe must still pickle."""

    def run(self, work, on_progress):
        self.on_progress = on_progress
        _workers._to_parent = self
        try:
            return _copied(_copied(work)())
        except Exception as error:
            raise _copied(error) from error
        finally:
            _workers._to_parent = None

    def send(self, message):
        self.on_progress(*message[1])

    def is_alive(self):
        return True

    def kill(self):
        pass

    def give_way(self):
        pass


def _copied(value):
    return pickle.loads(pickle.dumps(value))
