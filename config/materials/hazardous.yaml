names:
  - chemical, paint, acid, antifreeze, chlorine, ammonia, bleach
dangers:
  - toxic, flammable, fumes
stems:
  - chlor
endings:
  - ene
