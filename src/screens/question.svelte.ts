interface Question {
  readonly title: string;
  readonly text: string;
  /** The label of the button that goes ahead. */
  readonly yes: string;
}

/** Asks before something that cannot be taken back. */
class Questions {
  open: (Question & { answer(yes: boolean): void }) | undefined = $state.raw();

  ask(question: Question): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        this.open = undefined;
        resolve(yes);
      };
      this.open = { ...question, answer };
    });
  }
}

export const questions = new Questions();
