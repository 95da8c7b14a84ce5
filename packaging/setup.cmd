@echo off
rem Called by start.cmd and bundle.cmd: finds a Python, which sets up .venv. The argument names a pip extra.
setlocal
pushd "%~dp0.."
set "FOUND="
for %%P in ("python" "py -3" "py -3.13" "py -3.12" "py -3.14" "py -3.11" "python3" ".venv\Scripts\python.exe") do (
    if not defined FOUND call :try %%P
)
if not defined FOUND (
    echo Error: alcsviz needs Python 3.11 or later for x64, and found none. Install one from python.org, and try again.
    popd
    exit /b 1
)
call %FOUND% packaging\environment.py %1
set "STATUS=%errorlevel%"
popd
exit /b %STATUS%

:try
rem With call, because some managers of Python versions make python a batch file.
call %~1 packaging\suitable.py >nul 2>nul
if "%errorlevel%"=="0" set "FOUND=%~1"
exit /b 0
