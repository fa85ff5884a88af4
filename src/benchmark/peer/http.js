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
