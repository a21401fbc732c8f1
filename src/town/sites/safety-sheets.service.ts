import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { downloadStored } from '../../platform/attachments/download.js';
import { Database } from '../../platform/database/database.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { SafetySheet } from './safety-sheet.entity.js';

@Injectable()
export class SafetySheets {
  constructor(private readonly database: Database) {}

  /** Only if it is of one of these sites. */
  async open(id: string, siteIds: string[]) {
    const select = { id: true, partyId: true, name: true, type: true, original: true, shown: true };
    const sheet =
      isUUID(id) && (await this.database.manager.findOne(SafetySheet, { where: { id }, select }));
    if (!sheet || !siteIds.includes(sheet.partyId)) {
      throw new NotFoundError({
        en: 'This sheet is not here, or has been replaced. Go back and reload the page.',
        es: 'Esta hoja no está aquí o fue reemplazada. Regrese y vuelva a cargar la página.',
      });
    }
    return downloadStored(sheet);
  }
}
