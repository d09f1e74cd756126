# From this folder: conda env create -f environment.yml
name: snapflake
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.11,<0.12
  - chardet>=7.4
  - filelock>=4.2
  - ipywidgets>=8.1
  - jinja2>=3.1
  - jupyterlab>=4.4
  - latex2mathml>=3.77
  - matplotlib-base>=3.9
  - nbconvert>=7.16
  - nbformat>=5.11.1
  - numpy>=2.0
  - openpyxl>=3.1
  - pandas>=2.2
  - platformdirs>=4
  - psutil>=5.9
  - pynacl>=1.5
  - scipy>=1.13
  - segno>=1.6
  - tornado>=6.5
  - tqdm>=4.66
  - xlrd>=2.0.1
  - nbval>=0.11
  - pytest>=8
  - pip
  - pip:
      - --editable .[test]
