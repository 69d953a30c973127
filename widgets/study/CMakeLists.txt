likeness_widgets(study PUBLIC likeness::charts likeness::state likeness::evaluation)
