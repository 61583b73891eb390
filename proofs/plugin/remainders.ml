(* C leaves a % b undefined where a / b overflows. Frama-C makes a goal only of the division. *)

open Cil_types
open Logic_const

let may_be value e = Option.fold ~none:true ~some:(Integer.equal value) (Cil.constFoldToInt e)

let differs e value =
  prel (Rneq, Logic_utils.expr_to_term ~coerce:true e, tint value)

let check kf =
  let visitor = object (self)
    inherit Cil.nopCilVisitor
    method! vexpr e =
      match e.enode with
      | SizeOfE _ | AlignOfE _ -> Cil.SkipChildren
      | BinOp (Mod, a, b, typ) when Cil.isSignedInteger typ ->
          let least = Cil.min_signed_number (Cil.bitsSizeOf typ) in
          if may_be least a && may_be Integer.minus_one b then
            Insert.goal kf (Option.get self#current_stmt)
              (por (differs a least, differs b Integer.minus_one))
              "`%a` may be the remainder of the least number by -1, which overflows"
              Printer.pp_exp e;
          Cil.DoChildren
      | _ -> Cil.DoChildren
  end in
  ignore (Cil.visitCilBlock visitor (Kernel_function.get_definition kf).sbody)
