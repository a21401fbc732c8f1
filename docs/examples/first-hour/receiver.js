// Stands in for the departments' dispatch systems: prints each alert, and the link that answers it.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

createServer(async (request, response) => {
  const { type, location, text, acknowledgeUrl } = await json(request).catch(() => ({}));
  if (type) console.log(request.url, type, location ?? text ?? '', acknowledgeUrl ?? '');
  response.end();
}).listen(4000, '127.0.0.1', () => console.log('Waiting for alerts on port 4000.'));
