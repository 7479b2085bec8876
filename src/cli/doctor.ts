import { loadConfig } from '../config.js';
import { Application } from '../discord/application.js';
import { count } from '../host-words.js';
import { Refusal } from '../refusal.js';
import { examine } from '../storage/examine.js';
import { describeLocation, type Location } from '../storage/location.js';
import { loadMazes } from './load-mazes.js';

const UNWELL = new Refusal('The bot will not start until what is marked FAIL is mended.');

const CONDITIONS = {
  new: ' is new: a start will create it, empty',
  older: ' is from an older release: a start will upgrade it',
  current: '',
};

/** The checks of a start, a line for each, with no login and no change to the database. */
export async function doctor(): Promise<Refusal | undefined> {
  let isWell = true;
  const report = (check: string, result: string | Refusal) => {
    const failed = result instanceof Refusal;
    isWell &&= !failed;
    console.log(failed ? `FAIL ${check}: ${result.sentence}` : `ok   ${check}: ${result}`);
  };

  const config = loadConfig();
  report('settings', config instanceof Refusal ? config : 'all valid');
  if (config instanceof Refusal) return UNWELL;

  const collection = await loadMazes(config.MAZES_DIR);
  report(
    'mazes',
    collection instanceof Refusal
      ? collection
      : [count(collection.names.length, 'maze'), ...collection.skipped].join('\n     '),
  );
  report('database', await checkDatabase(config.DATABASE_URL));

  const application = await Application.fetch(config);
  report(
    'token',
    application instanceof Refusal ? application : `accepted, for ${application.botName}`,
  );
  if (application instanceof Refusal) return UNWELL;
  report('endpoint', application.refuseEndpointUrl() ?? 'no Interactions Endpoint URL is set');
  const noLogin = isWell && (await application.checkGateway());
  if (noLogin) report('gateway', noLogin);
  console.log(application.installLinks.join('\n'));
  return isWell ? undefined : UNWELL;
}

async function checkDatabase(location: Location): Promise<string | Refusal> {
  const condition = await examine(location);
  if (condition instanceof Refusal) return condition;
  return `${describeLocation(location)}${CONDITIONS[condition]}`;
}
