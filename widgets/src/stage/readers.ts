// Tells whether a value that was changed from outside has reached the code.

interface Reader {
  name: string;
  /** It read as the piece was set up, so what it made may have kept the old value. */
  early: boolean;
  turn: number;
}

export class Readers {
  settingUp = true;
  private turn = 0;
  private all: Reader[] = [];

  note(place: number, name: string) {
    this.all[place] ??= { name, early: this.settingUp, turn: 0 };
    this.all[place].turn = this.turn;
  }

  /** Gives a test of whether those that read these names early have done so again. */
  changed(names: string[]) {
    const turn = ++this.turn;
    const waiting = this.all.filter((each) => each.early && names.includes(each.name));
    return () => waiting.every((each) => each.turn >= turn);
  }
}
