/** A car as the page shows it. The server rolls its dice and says where it stands. */
export class Car {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.position = 0;
    this.moved = false;
    /** @type {number | undefined} */
    this.roll = undefined;
  }

  /**
   * @param {number} position
   * @param {number} [roll] what brought it there
   */
  driveTo(position, roll) {
    this.moved = roll !== undefined && position > this.position;
    this.position = position;
    this.roll = roll;
  }

  /** Such as `pobi : --`. */
  toString() {
    return `${this.name} : ${'-'.repeat(this.position)}`;
  }
}
