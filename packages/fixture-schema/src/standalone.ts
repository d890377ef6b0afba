import { FormatError, formatPath } from "./format-error.js";

interface ValidatorError {
  instancePath: string;
  message?: string;
  params: { additionalProperty?: string; allowedValues?: unknown[]; allowedValue?: unknown; missingProperty?: string };
}

export type Validator = ((value: unknown) => boolean) & { errors?: ValidatorError[] | null };

/** Runs a generated ajv validator and throws its most specific complaint. */
export function validate<T>(validator: Validator, value: unknown, source: string): T {
  if (validator(value)) return value as T;
  const error = validator.errors!.reduce((a, b) => (b.instancePath.length > a.instancePath.length ? b : a));
  const { additionalProperty, allowedValues, allowedValue } = error.params;
  let problem = error.message ?? "is invalid";
  if (additionalProperty !== undefined) problem = `unknown key ${JSON.stringify(additionalProperty)}`;
  if (allowedValues) problem = `must be one of ${allowedValues.join(", ")}`;
  if (allowedValue !== undefined) {
    // The value may be that of another kind, which was refused for a key that it lacks.
    const lacking = validator.errors!.find(({ params }) => params.missingProperty)?.params.missingProperty;
    problem = `must be ${JSON.stringify(allowedValue)}${lacking ? `, or another kind with the key "${lacking}"` : ""}`;
  }
  throw new FormatError(source, formatPath(error.instancePath.split("/").slice(1)), problem);
}
