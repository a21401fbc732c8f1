import type { Language } from '../../../platform/text/language.js';
import type { Question } from './questions.js';

export const SPANISH_KEY = '9';
export const STAFFED_LINE_KEY = '0';
export const ACCEPT_KEY = '1';

const YES_OR_NO = 'Say yes or no, or press 1 for yes and 2 for no.';
const SI_O_NO = 'Diga sí o no, u oprima 1 para sí y 2 para no.';

const ENGLISH = {
  greeting: (town: string) =>
    `This is the ${town} spill line. If anyone is in danger, hang up and call 9 1 1.`,
  practice: 'This is practice mode. No department will be told.',
  recorded: 'This call is being recorded.',
  questions: {
    what: 'What was spilled? Say it now. Or press 1 for fuel or oil, 2 for a chemical, 3 for sewage, or 4 if you are not sure.',
    where:
      'Where is it? Say the address, or the nearest corner or landmark. If you cannot speak, press 1.',
    amount: 'How much? Say the amount, or key in the gallons and then pound. To skip, press star.',
    hurt: `Is anyone hurt? ${YES_OR_NO}`,
    flowing: `Is it still flowing? ${YES_OR_NO}`,
    drain: `Has it reached a drain or water? ${YES_OR_NO}`,
    responsible: `Are you responsible for the site or vehicle that it came from? ${YES_OR_NO}`,
    when: 'When did it happen? Say, for example, an hour ago, or Monday morning. If you are not sure, press star.',
    knew: 'When did you first know or suspect it? Say when, or say right away. If you are not sure, press star.',
    business: `Is it a business or an industrial site? ${YES_OR_NO}`,
    callback: 'Say or key in a callback number, and then pound.',
    texts: `May we text you your receipt and any reminders about this report? Message frequency varies, and message and data rates may apply. You can reply STOP at any time. ${YES_OR_NO}`,
  } satisfies Record<Question, string>,
  atSite: (site: string) =>
    `Is the spill at ${site}? Say yes, or press 1. If it is somewhere else, say where, or press 2.`,
  thisNumber: 'To use the number that you are calling from, press 1.',
  lost: 'Sorry, part of our system has failed, and I need to ask again.',
  deadlinesLater:
    'As the responsible person you may have deadlines, which we cannot work out now. Call the town by the next business day.',
  again: 'Sorry, I did not get that.',
  byKey: 'Sorry, was that a yes or a no? Press 1 for yes, 2 for no, or star if you are not sure.',
  daysByKey:
    'Sorry, which day was that? Key in how many days ago, 0 for today or 1 for yesterday, and then pound. If you are not sure, press star.',
  noted: (date: string) => `I have that as ${date}.`,
  taken: 'We have your report. A few more questions will help the crew.',
  reference: (digits: string) => `Your reference is ${digits}. Again, ${digits}.`,
  confirm: (date: string) =>
    `You must contain the release, clean it up, and confirm this call in writing by ${date}.`,
  texted: 'We are texting you a link to your receipt.',
  nothing: 'We could not hear you, so no report was made. For a spill, call 9 1 1.',
  staffed: `To speak to a person, press ${STAFFED_LINE_KEY}.`,
  connecting: 'Putting you through. Stay on the line, since it may ring for a minute.',
  noAnswer: 'Sorry, nobody could answer.',
  carryOn: 'I can take your report here. If anyone is in danger, hang up and call 9 1 1.',
  stands: 'We still have your report. If anyone is in danger, call 9 1 1.',
  overLimit: 'Your number has made too many reports, so this one cannot be taken here.',
  goodbye: 'Thank you. Goodbye.',
  refused: 'This line cannot take your report. Hang up and call 9 1 1.',
  receipt: (town: string, reference: string, link: string) =>
    `${town} has your spill report ${reference}. Receipt and any deadlines: ${link} If anyone is in danger, call 911.`,
};

const SPANISH: typeof ENGLISH = {
  greeting: (town) =>
    `Esta es la línea de derrames de ${town}. Si alguien está en peligro, cuelgue y llame al 9 1 1.`,
  practice: 'Este es el modo de práctica. No se avisará a ningún departamento.',
  recorded: 'Esta llamada se está grabando.',
  questions: {
    what: '¿Qué se derramó? Dígalo ahora. O bien, oprima 1 para combustible o aceite, 2 para un químico, 3 para aguas negras, o 4 si no lo sabe.',
    where:
      '¿Dónde está? Diga la dirección, o la esquina o el lugar más cercano. Si no puede hablar, oprima 1.',
    amount:
      '¿Cuánto? Diga la cantidad, o marque los galones y luego numeral. Para seguir, oprima asterisco.',
    hurt: `¿Hay algún herido? ${SI_O_NO}`,
    flowing: `¿Sigue saliendo? ${SI_O_NO}`,
    drain: `¿Llegó a un desagüe o al agua? ${SI_O_NO}`,
    responsible: `¿Es usted responsable del sitio o del vehículo de donde salió? ${SI_O_NO}`,
    when: '¿Cuándo ocurrió? Diga, por ejemplo, hace una hora, o el lunes por la mañana. Si no lo sabe, oprima asterisco.',
    knew: '¿Cuándo lo supo o lo sospechó por primera vez? Diga cuándo, o diga enseguida. Si no lo sabe, oprima asterisco.',
    business: `¿Es un negocio o un sitio industrial? ${SI_O_NO}`,
    callback: 'Diga o marque un número para devolverle la llamada, y luego numeral.',
    texts: `¿Podemos enviarle por mensaje de texto su recibo y recordatorios sobre este reporte? La frecuencia varía, y pueden aplicarse tarifas de mensajes y datos. Puede responder STOP en cualquier momento. ${SI_O_NO}`,
  },
  atSite: (site) =>
    `¿El derrame está en ${site}? Diga sí, u oprima 1. Si está en otro lugar, diga dónde, u oprima 2.`,
  thisNumber: 'Para usar el número desde el que llama, oprima 1.',
  lost: 'Perdón, falló parte de nuestro sistema y necesito preguntarle de nuevo.',
  deadlinesLater:
    'Como persona responsable puede tener plazos, que ahora no podemos calcular. Llame al municipio a más tardar el próximo día hábil.',
  again: 'Perdón, no le entendí.',
  byKey: 'Perdón, ¿sí o no? Oprima 1 para sí, 2 para no, o asterisco si no lo sabe.',
  daysByKey:
    'Perdón, ¿qué día fue? Marque hace cuántos días, 0 para hoy o 1 para ayer, y luego numeral. Si no lo sabe, oprima asterisco.',
  noted: (date) => `Lo anoté como el ${date}.`,
  taken: 'Ya tenemos su reporte. Unas preguntas más ayudarán al equipo.',
  reference: (digits) => `Su referencia es ${digits}. Repito, ${digits}.`,
  confirm: (date) =>
    `Debe contener el derrame, limpiarlo y confirmar esta llamada por escrito a más tardar el ${date}.`,
  texted: 'Le estamos enviando un mensaje con el enlace a su recibo.',
  nothing:
    'No pudimos oírle, así que no se hizo ningún reporte. Si hay un derrame, llame al 9 1 1.',
  staffed: `Para hablar con una persona, oprima ${STAFFED_LINE_KEY}.`,
  connecting: 'Le comunicamos. No cuelgue, ya que puede sonar durante un minuto.',
  noAnswer: 'Lo sentimos, nadie pudo contestar.',
  carryOn: 'Puedo tomar su reporte aquí. Si alguien está en peligro, cuelgue y llame al 9 1 1.',
  stands: 'Seguimos teniendo su reporte. Si alguien está en peligro, llame al 9 1 1.',
  overLimit: 'Su número ha hecho demasiados reportes, así que este no se puede tomar aquí.',
  goodbye: 'Gracias. Adiós.',
  refused: 'Esta línea no puede tomar su reporte. Cuelgue y llame al 9 1 1.',
  receipt: (town, reference, link) =>
    `${town} recibió su reporte de derrame ${reference}. Recibo y plazos: ${link} Si hay peligro, llame al 911.`,
};

export const WORDS: Record<Language, typeof ENGLISH> = { en: ENGLISH, es: SPANISH };
export const OFFER_OF_SPANISH = `Para español, oprima ${SPANISH_KEY}.`;

/** Said to the staffed line. */
export const askToAccept = (town: string, inSpanish: boolean) =>
  `The ${town} spill line has a caller${inSpanish ? ' who speaks Spanish' : ''}. Press ${ACCEPT_KEY} to take the call.`;
