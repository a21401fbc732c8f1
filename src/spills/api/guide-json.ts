import { ApiProperty, ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { HAZARD_NAMES } from '../../materials/substances/hazards.js';

const UNLISTED = {
  type: String,
  nullable: true,
  description: 'Null for a number that is not listed.',
};

@ApiSchema({ name: 'GuideEntry' })
class GuideEntryJson {
  @ApiProperty({ example: '1005' }) unNumber!: string;
  @ApiProperty(UNLISTED) guide!: string | null;
  @ApiPropertyOptional(UNLISTED) name?: string | null;
  @ApiPropertyOptional({ ...UNLISTED, enum: HAZARD_NAMES }) hazard?: string | null;
  @ApiPropertyOptional({ description: "The number's page in CAMEO Chemicals." }) url?: string;
  @ApiPropertyOptional(UNLISTED) guideUrl?: string | null;
}

@ApiSchema({ name: 'ReportableQuantity' })
class ReportableJson {
  @ApiProperty() pounds!: number;
  @ApiProperty({
    type: String,
    enum: ['yes', 'possibly'],
    nullable: true,
    description: 'Null does not mean that no report is due.',
  })
  reached!: string | null;
}

@ApiSchema({ name: 'Substance' })
class SubstanceJson extends GuideEntryJson {
  @ApiPropertyOptional() certain?: boolean;
  @ApiPropertyOptional({ type: [GuideEntryJson] }) alternatives?: GuideEntryJson[];
  @ApiPropertyOptional({ type: ReportableJson, nullable: true })
  reportableQuantity?: ReportableJson | null;
}

@ApiSchema({
  name: 'Guide',
  description: 'The gravest substance named, from the Emergency Response Guidebook.',
})
export class GuideJson extends SubstanceJson {
  @ApiPropertyOptional() chemtrec?: string;
  @ApiPropertyOptional({ type: [SubstanceJson] }) others?: SubstanceJson[];
}
