/** Who is being ignored, and for how many more ticks. */
export class Sanctions {
  private readonly ticksLeft = new Map<string, number>();

  has(name: string): boolean {
    return this.ticksLeft.has(name);
  }

  impose(name: string, ticks: number): void {
    this.ticksLeft.set(name, ticks);
  }

  tick(): void {
    for (const [name, ticks] of this.ticksLeft) {
      if (ticks > 1) this.ticksLeft.set(name, ticks - 1);
      else this.ticksLeft.delete(name);
    }
  }
}
