@echo off
rem Builds dist\alcsviz, a folder that runs with neither Python nor Graphviz installed, and checks it.
setlocal
call "%~dp0setup.cmd" bundle
if errorlevel 1 exit /b 1
cd /d "%~dp0.."
.venv\Scripts\pyinstaller.exe --noconfirm --log-level WARN packaging\alcsviz.spec
if errorlevel 1 exit /b 1
.venv\Scripts\python.exe packaging\check.py dist\alcsviz\alcsviz.exe
exit /b %errorlevel%
