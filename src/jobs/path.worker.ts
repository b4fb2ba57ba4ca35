import { specializePath } from '../fast/specialize-path.ts';
import { createTracer } from '../tracer/tracer.ts';
import { serveInBrowser } from '../workers/serve-in-browser.ts';
import { tileService } from './program.ts';

serveInBrowser(tileService({ create: createTracer, specialize: specializePath }));
