// npm runs this after installing and before packing, which is how an install from git gets built.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// npm sets NODE_ENV for --omit=dev, but still installs the tools to prepare a git dependency.
const toolsOmitted = process.env.NODE_ENV === 'production' && !existsSync('node_modules/vite');

if (toolsOmitted) console.log('Not building: the build tools are development dependencies.');
else execSync('npm run build', { stdio: 'inherit' });
