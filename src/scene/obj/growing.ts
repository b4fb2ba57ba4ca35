/** A typed array that doubles when it fills. It takes far less memory than a list would. */
export class Growing<Values extends Float64Array | Float32Array | Int32Array> {
  length = 0;
  #values: Values;
  readonly #kind: new (length: number) => Values;

  constructor(kind: new (length: number) => Values) {
    this.#kind = kind;
    this.#values = new kind(1024);
  }

  push(value: number): void {
    if (this.length === this.#values.length) {
      const larger = new this.#kind(2 * this.length);
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values[this.length++] = value;
  }

  get values(): Values {
    return this.#values.subarray(0, this.length) as Values;
  }
}
