/** A conversion for every field of `T`, so that adding or renaming a field is a type error until it has one. */
export type FieldConverters<T> = { [Key in keyof Required<T>]: (value: NonNullable<T[Key]>, owner: T) => T[Key] };

/** The result has only the fields that `converters` names. */
export function convertFields<T extends object>(owner: T, converters: FieldConverters<T>): T {
  const result: Partial<T> = {};
  for (const key of Object.keys(converters) as (keyof T)[]) {
    const value = owner[key];
    if (value !== undefined && value !== null) result[key] = converters[key](value, owner);
  }
  return result as T;
}

export const keepValue = <T>(value: T): T => value;

export const omitValue = (): undefined => undefined;

export const convertEach =
  <T extends object>(converters: FieldConverters<T>) =>
  (items: T[]): T[] =>
    items.map((item) => convertFields(item, converters));
