import { DefaultNamingStrategy } from 'typeorm';

/** `caseId` in an entity is `case_id` in SQL, which then needs no quotes. */
export class SnakeCase extends DefaultNamingStrategy {
  override columnName(property: string): string {
    return property.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  }
}
