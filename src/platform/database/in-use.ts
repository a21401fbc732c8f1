/** Another process holds the embedded database. Opening it twice would lose rows. */
export class DatabaseInUseError extends Error {
  override readonly name = 'DatabaseInUseError';

  constructor(folder: string) {
    super(`The embedded database in ${folder} is in use by another Spillway process.`);
  }
}
