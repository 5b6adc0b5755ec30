const NAME_KEY = 'everylastcity/name';

/** What the player last called themselves. */
class Profile {
  private typed = $state(localStorage.getItem(NAME_KEY) ?? '');

  get name(): string {
    return this.typed;
  }

  set name(name: string) {
    this.typed = name;
    localStorage.setItem(NAME_KEY, name);
  }
}

export const profile = new Profile();
