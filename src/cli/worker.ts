import { BOTH_INTEGRATORS } from '../jobs/prepare.ts';
import { tileService } from '../jobs/program.ts';
import { serveInNode } from '../workers/node.ts';

serveInNode(tileService(BOTH_INTEGRATORS));
