// Refusals are raised in English, which the API keeps. These are the ones that the public can meet.
const SPANISH: [english: RegExp, spanish: string][] = [
  [/^Say where the spill is\.$/, 'Indique dónde está el derrame.'],
  [/^Choose the town\.$/, 'Elija el municipio.'],
  [
    /^(".*") is not a town served here\..*/s,
    '$1 no es un municipio que se atienda aquí. Si hay un derrame, llame al 911.',
  ],
  [/^(.*) does not take reports here\..*/, '$1 no recibe reportes aquí. Llame al 911.'],
  [/^Enter a real date and time, like (.*)/, 'Escriba una fecha y hora reales, como $1'],
  [/^Enter a time that is not in the future\.$/, 'Escriba una hora que no esté en el futuro.'],
  [/^Must be a number from (\S+) to (\S+)$/, 'Debe ser un número de $1 a $2'],
  [
    /^Too many reports have come.*/,
    'Han llegado demasiados reportes desde su conexión, así que este no se recibió. Llame al 911.',
  ],
  [
    /^Too many photos have come.*/,
    'Han llegado demasiadas fotos desde su conexión. Tenemos su reporte. Inténtelo en diez minutos.',
  ],
  [
    /^Our system is not working.*/,
    'Nuestro sistema no funciona y no se avisó a ningún departamento. Llame al 911.',
  ],
  [
    /^Something went wrong on our side.*/,
    'Algo falló de nuestro lado y esto no se hizo. Si hay un derrame, llame al 911.',
  ],
  [
    /^body: Is over the limit of 1 MB\..*/,
    'El texto supera el límite de 1 MB. No se recibió nada. Si hay un derrame, llame al 911.',
  ],
  [
    /^photos: The upload could not be read.*/,
    'No se pudieron leer las fotos. Tenemos su reporte. Vuelva atrás e inténtelo de nuevo.',
  ],
  [/^Nothing is at this address\.$/, 'No hay nada en esta dirección.'],
  [
    /^No receipt has this link\..*/,
    'Ningún recibo tiene este enlace. Compruebe que lo copió completo.',
  ],
  [/^No photo has this link\.$/, 'Ninguna foto tiene este enlace.'],
  [
    /^This can no longer be changed here\..*/,
    'Esto ya no se puede cambiar aquí. Llame al municipio y dé su número de referencia.',
  ],
];

export function inSpanish(message: string): string | undefined {
  const found = SPANISH.find(([english]) => english.test(message));
  return found && message.replace(...found);
}
