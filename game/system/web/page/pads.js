// What SDL leaves undone for pads in a browser.

export class Pads {
  /** The browser's index for each of SDL's: those that were there as it started, and then the rest as they came. @type {number[]} */
  #order = [];

  /** Call it before the game starts, so that these listeners come before SDL's. */
  listen() {
    addEventListener("gamepadconnected", (event) => {
      const { id, index, mapping, connected, axes, buttons } = event.gamepad;
      if (!this.#order.includes(index)) {
        this.#order.push(index);
      }
      // A browser shows a pad only once it is pressed, and SDL would take that press for how the pad rests.
      const released = buttons.map(() => ({ pressed: false, value: 0 }));
      const value = { id, index, mapping, connected, axes, buttons: released, timestamp: -1 };
      Object.defineProperty(event, "gamepad", { value });
    });
    addEventListener("gamepaddisconnected", ({ gamepad }) => {
      this.#order = this.#order.filter((index) => index !== gamepad.index);
    });
  }

  /** Call it as soon as SDL has started. */
  count() {
    this.#order = [...this.#all().entries()].filter(([, pad]) => pad?.connected).map(([index]) => index);
  }

  /**
   * @param {number} place SDL's index
   * @param {number} strongMagnitude
   * @param {number} weakMagnitude
   * @param {number} seconds
   */
  rumble(place, strongMagnitude, weakMagnitude, seconds) {
    const motors = this.#all()[this.#order[place]]?.vibrationActuator;
    motors?.playEffect("dual-rumble", { strongMagnitude, weakMagnitude, duration: seconds * 1000 }).catch(() => {});
  }

  #all() {
    try {
      return navigator.getGamepads();
    } catch {
      return []; // a frame may be denied them, and a page that is not secure may lack them
    }
  }
}
