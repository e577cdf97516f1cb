from typing import Any

from liminal_nb.core import LiminalError
from liminal_nb.studio import Background, Evolution

from ._sheet_widget import Sheet


class ArchiveWidget(Sheet):
    """An evolution's grid. Starred pieces can be bred."""

    def __init__(self, evolution: Evolution) -> None:
        super().__init__()
        self._evolution = evolution
        self._show()

    def _show(self) -> None:
        evolution, grid = self._evolution, self._evolution.search.grid
        elites = evolution.search.elites
        self._shown = {f"{x} {y}": each for (x, y), each in elites.items()}
        cards: list[dict[str, Any]] = [
            {
                "id": f"{x} {y}", "title": f"Fitness {each.trial.fitness:.2f}", "detail": "", "picture": each.trial.picture,
                "starred": evolution.is_favourite(each), "place": [x + 1, grid - y],
            }
            for (x, y), each in sorted(elites.items(), key=lambda each: (-each[0][1], each[0][0]))
        ]  # fmt: skip
        busy = bool(self._work and self._work.running and not self._work.stopped.is_set())
        archive = {"grid": grid, "axes": evolution.axes, "summary": repr(evolution), "busy": busy}
        self.sheet = {"cards": cards, "chosen": self._chosen, "archive": archive, "problem": ""}

    def do_open(self, cell: str) -> None:
        self._chosen = cell
        self._show()
        self._play(self._evolution.piece(self._shown[cell]))

    def do_star(self, cell: str, liked: bool = True) -> None:
        self._evolution.favour(self._evolution.piece(self._shown[cell]), liked)
        self._show()

    def do_unstar(self, cell: str) -> None:
        self.do_star(cell, liked=False)

    def do_breed(self, _: None) -> None:
        def breed() -> None:
            problem = ""
            try:
                for child in self._evolution.breed()[:1]:
                    self._play(child)
            except LiminalError as error:
                problem = str(error)
            self._work, self._chosen = None, None
            self._show()
            self.complain(problem)

        if not self._work:
            self._work = Background(breed)
            self._show()
