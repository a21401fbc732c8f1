import { applyDecorators } from '@nestjs/common';
import { Matches, MaxLength } from 'class-validator';
import { z } from 'zod';
import { STAFF_ROLES, type StaffRole } from '../../platform/auth/staff.js';
import { Between, ListOf, RequiredOneOf, RequiredText } from '../../platform/web/fields.js';

const Name = () =>
  applyDecorators(
    RequiredText('Enter a name.'),
    Matches(/^.{1,100}$/u, { message: 'Enter a name, on one line of up to 100 characters.' }),
  );

const ENTER_EMAIL = 'Enter an e-mail address, like name@example.gov.';
const Email = () =>
  applyDecorators(
    RequiredText(ENTER_EMAIL, { format: 'email' }),
    MaxLength(254, { message: ENTER_EMAIL }),
    Matches(z.regexes.html5Email, { message: ENTER_EMAIL }),
  );

export class Grant {
  @Name() name!: string;
  @RequiredOneOf(STAFF_ROLES) role!: StaffRole;
  @ListOf({ description: 'Town ids, or "*" alone for all towns.' }) towns!: string[];
}

export class Invitation extends Grant {
  @Email() email!: string;
}

export class PersonChange extends Invitation {
  @Between(1, 2 ** 31, { required: true, description: 'As last read. If it has moved on: 409.' })
  version!: number;
}

export class Credentials {
  @RequiredText('Enter your e-mail address.') email!: string;
  @RequiredText('Enter your password.') password!: string;
}

export class NewPassword {
  @RequiredText('Enter a new password.') password!: string;
}

export class PasswordChange extends NewPassword {
  @RequiredText('Enter your current password.') currentPassword!: string;
}

export class FirstAdmin extends NewPassword {
  @Name() name!: string;
  @Email() email!: string;
}
