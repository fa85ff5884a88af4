import http from 'node:http';

const agent = new http.Agent({ keepAlive: true, timeout: 4000 });

/**
 * Gives the answer's JSON, and fails on any error.
 *
 * @param {string} url
 * @param {object} body
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export function post(url, body, headers = {}) {
  return new Promise((resolve, reject) => {
    const options = { method: 'POST', agent, headers: { 'Content-Type': 'application/json', ...headers } };
    const request = http.request(url, options, (answer) => {
      let text = '';
      answer.setEncoding('utf8').on('data', (chunk) => (text += chunk));
      answer.on('end', () => (Number(answer.statusCode) < 300 ? resolve(JSON.parse(text)) : reject(new Error(text))));
    });
    request.on('error', reject).end(JSON.stringify(body));
  });
}

/**
 * Opens a stream of server-sent events, and gives the way to close it. A stream that the server cuts ends the process.
 *
 * @param {string} url
 * @param {Record<string, string>} headers
 * @param {(data: any) => void} onData
 * @returns {Promise<() => void>}
 */
export function follow(url, headers, onData) {
  return new Promise((resolve, reject) => {
    const request = http.get(url, { agent: false, headers }, (answer) => {
      let rest = '';
      let expected = false;
      answer.setEncoding('utf8').on('data', (chunk) => {
        const lines = (rest + chunk).split('\n');
        rest = lines.pop() ?? '';
        expected ||= lines.includes('event: end');
        lines.filter((line) => line.startsWith('data: ')).forEach((line) => onData(JSON.parse(line.slice(6))));
        resolve(() => {
          expected = true;
          request.destroy();
        });
      });
      answer.on('close', () => {
        if (!expected) {
          throw new Error(`A stream was cut, with status ${answer.statusCode}`);
        }
      });
    });
    request.on('error', reject);
  });
}
